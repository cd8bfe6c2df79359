package app

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"time"

	"plenum/internal/client"
	"plenum/internal/hall"
	"plenum/modules/rehearsal"
)

const maxRehearsalPhones, maxRehearsalPolls = 10_000, 20

type rehearse struct {
	URL     string        `arg:"" help:"Your own server, as the audience reaches it."`
	Token   string        `placeholder:"TOKEN" help:"An API token from your account's page."`
	Phones  int           `env:"-" default:"200" placeholder:"N" help:"How many phones join, up to 10000 (default: ${default})."`
	Polls   int           `env:"-" default:"3" placeholder:"N" help:"How many polls they vote in, up to 20 (default: ${default})."`
	Timeout time.Duration `env:"-" default:"1m" placeholder:"TIME" help:"The longest that joining, or one poll, may take (default: ${default})."`
}

func (r *rehearse) Run(ctx context.Context) error {
	site, err := parseSite("the URL", r.URL)
	switch {
	case err != nil:
		return err
	case r.Token == "":
		return errors.New("make an API token on your account's page, and give it as PLENUM_TOKEN or --token")
	case r.Phones < 1 || r.Phones > maxRehearsalPhones:
		return fmt.Errorf("--phones must be from 1 to %d", maxRehearsalPhones)
	case r.Polls < 1 || r.Polls > maxRehearsalPolls:
		return fmt.Errorf("--polls must be from 1 to %d", maxRehearsalPolls)
	case r.Timeout <= 0:
		return errors.New("--timeout must be more than 0")
	case uint64(r.Phones) > mostSockets():
		return fmt.Errorf("this machine allows %d open files, too few for %d phones (raise it with ulimit -n)", openFilesLimit(), r.Phones)
	}
	check := rehearsal.Check{
		Phones: r.Phones, Polls: r.Polls, Patience: r.Timeout, Progress: os.Stdout,
		Host: client.Client{URL: site.String(), Token: r.Token, HTTP: &http.Client{
			Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: hall.Doors},
			// The load goes only where it was told to.
			CheckRedirect: func(*http.Request, []*http.Request) error {
				return errors.New("the URL redirects here, which a rehearsal does not follow")
			},
		}},
	}
	return check.Run(ctx)
}
