// Package client is the one Go client of Plenum's API, for tests and simulated audiences.
package client

import (
	"bytes"
	"context"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"

	"github.com/tidwall/gjson"
)

// Body is a request's JSON object.
type Body = map[string]any

// Error is a refusal from the server. Over the socket Status is 0.
type Error struct {
	Status  int
	Code    string
	Message string
	Field   string
}

func (e *Error) Error() string {
	if e.Code == "" { // A proxy's own error page.
		return fmt.Sprintf("HTTP %d %s", e.Status, http.StatusText(e.Status))
	}
	return fmt.Sprintf("%s: %s", e.Code, e.Message)
}

func errorOf(status int, refusal gjson.Result) *Error {
	return &Error{Status: status, Code: refusal.Get("code").Str, Message: refusal.Get("message").Str, Field: refusal.Get("field").Str}
}

// Code is an Error's code, "" for nil, and "network" for anything else.
func Code(err error) string {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	} else if err != nil {
		return "network"
	}
	return ""
}

// Client calls one server with one token. Copy it to change either.
type Client struct {
	// URL is the server's, without /api/v1.
	URL   string
	Token string
	HTTP  *http.Client
	// Header is added to each request.
	Header http.Header
	// Frames, if set, sees each frame from the server. request is the type that it answers, if any.
	Frames func(request string, frame []byte)
}

// Call sends body, as it is if it is []byte and otherwise as JSON, and returns the JSON reply.
func (c Client) Call(ctx context.Context, method, path string, body any) (gjson.Result, error) {
	reply, err := c.Fetch(ctx, method, path, body)
	return gjson.ParseBytes(reply), err
}

// Fetch is Call for a reply of any type.
func (c Client) Fetch(ctx context.Context, method, path string, body any) (reply []byte, err error) {
	text, raw := body.([]byte)
	if !raw && body != nil {
		if text, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.URL+"/api/v1"+path, bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Header, c.Header)
	if !raw && body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if reply, err = io.ReadAll(response.Body); err == nil && response.StatusCode >= 400 {
		err = errorOf(response.StatusCode, gjson.GetBytes(reply, "error"))
	}
	return reply, err
}
