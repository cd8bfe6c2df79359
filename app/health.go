package app

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"
)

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
