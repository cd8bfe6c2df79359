package app

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"plenum/modules/account"
)

type resetPassword struct {
	Storage
	Email string `arg:"" help:"The account's email."`
}

func (r *resetPassword) Run(ctx context.Context) error {
	if _, err := os.Stat(r.databaseFile()); err != nil && r.Database == "" {
		return fmt.Errorf("there is no database in %s (name the server's with --data or --database)", r.Data)
	}
	sql, err := r.openDatabase(ctx)
	if err != nil {
		return err
	}
	defer sql.Close()
	password, err := account.ResetPassword(ctx, sql, r.Email)
	if err == nil {
		fmt.Println(password)
	}
	return err
}

// health is a container's health check, where there is no curl.
type health struct{ Address }

func (h *health) Run(ctx context.Context) error {
	address, err := net.ResolveTCPAddr("tcp", h.Listen)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, localURL(address)+"/readyz", nil)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: 3 * time.Second}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("not ready: %s", response.Status)
	}
	return nil
}
