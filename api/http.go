package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"plenum/api/hub"
	"plenum/api/wire"
	"plenum/modules/command"
)

// requestTimeout is above a long poll's wait.
const requestTimeout = 30 * time.Second

// ErrorBody is the body of every 4xx and 5xx.
type ErrorBody struct {
	Error *command.Error `json:"error"`
}

func (s *Server) serveCommand(cmd *served) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx := c.Request().Context()
		input := reflect.New(cmd.Input).Interface()
		// The path names the room, so a stranger is refused before their body is read.
		if err := bindPath(c, input); err != nil {
			return err
		}
		caller, err := s.gate.admit(ctx, s.callerOf(c), cmd.Access, input)
		if err != nil {
			return err
		}
		if err := bindRest(c, cmd, input); err != nil {
			return err
		}
		if cmd.Method != http.MethodGet { // A change is finished even if its caller hangs up.
			ctx = context.WithoutCancel(ctx)
		}
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		var output any
		finished := make(chan error, 1)
		cmd.call(ctx, caller, input, func(out any, err error) {
			output = out
			finished <- err
		})
		if err := <-finished; err != nil {
			return err
		}
		if file, ok := output.(command.File); ok {
			return writeFile(c, file)
		}
		return writeJSON(c, http.StatusOK, output)
	}
}

func bindPath(c echo.Context, input any) error {
	if err := new(echo.DefaultBinder).BindPathParams(c, input); err != nil {
		return echo.ErrNotFound
	}
	return nil
}

func bindRest(c echo.Context, cmd *served, input any) error {
	body, err := io.ReadAll(http.MaxBytesReader(c.Response(), c.Request().Body, cmd.MaxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return command.Refuse(http.StatusRequestEntityTooLarge, "too_large", fmt.Sprintf("The request is over the limit of %d KB.", cmd.MaxBody>>10))
	} else if err != nil {
		return command.Refuse(http.StatusBadRequest, "incomplete_request", "The request's body did not arrive whole.")
	}
	if uploader, ok := input.(command.Uploader); ok {
		uploader.Receive(body)
	} else if err := command.Decode(body, input); err != nil {
		return err
	}
	for name, values := range c.QueryParams() { // One at a time, to be able to name the bad one.
		if err := bindQuery(c, name, values, input); err != nil {
			return command.Invalid(strings.ToValidUTF8(name, "?"), "has a value of the wrong type")
		}
	}
	return bindPath(c, input) // Again, so that the body cannot name another room than the one that was checked.
}

// oneParam shows echo's binder one query parameter.
type oneParam struct {
	echo.Context
	param map[string][]string
}

func (p oneParam) QueryParams() url.Values { return p.param }

func bindQuery(c echo.Context, name string, values []string, input any) error {
	return new(echo.DefaultBinder).BindQueryParams(oneParam{c, url.Values{name: values}}, input)
}

// encode spares a snapshot, which is JSON already, a second reading.
func encode(output any) ([]byte, error) {
	switch output := output.(type) {
	case hub.Snapshot:
		return output, nil
	case command.Empty:
		return emptyJSON, nil
	}
	return command.Encode(output)
}

func writeJSON(c echo.Context, status int, value any) error {
	text, err := encode(value)
	if err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	return c.JSONBlob(status, text)
}

func writeFile(c echo.Context, file command.File) error {
	header := c.Response().Header()
	header.Set("Content-Type", file.ContentType)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Content-Security-Policy", "default-src 'none'; sandbox")
	header.Set("Cache-Control", "no-store")
	if file.Immutable {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if file.Name != "" {
		header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	}
	err := file.Write(impatientWriter{c.Response()})
	if err != nil && c.Response().Committed {
		panic(http.ErrAbortHandler) // Breaks the download, so that half a file does not pass for a whole one.
	}
	if err != nil {
		clear(header)
	}
	return err
}

// impatientWriter gives up on a download that has stalled, which would keep others from exporting.
type impatientWriter struct{ http.ResponseWriter }

func (w impatientWriter) Write(p []byte) (int, error) {
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(wire.StallAfter))
	return w.ResponseWriter.Write(p)
}

func writeError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	if routing, ok := errors.AsType[*echo.HTTPError](err); ok {
		text := http.StatusText(routing.Code)
		err = command.Refuse(routing.Code, strings.ReplaceAll(strings.ToLower(text), " ", "_"), text+".")
	}
	refusal := refusalOf(err)
	if refusal.Status == http.StatusTooManyRequests || refusal.Status == http.StatusServiceUnavailable {
		c.Response().Header().Set("Retry-After", "1")
	}
	_ = writeJSON(c, refusal.Status, ErrorBody{refusal}) // Fails only if the caller has gone.
}
