package harness

import (
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// StartNode starts one of several nodes, with an administrator and metrics.
func StartNode(t testing.TB, redis *Group, database string, flags ...string) *Server {
	t.Helper()
	s := NewServer(t, append([]string{"--redis", redis.URL, "--database", database, "--metrics", FreeAddress(t)}, flags...)...)
	s.Env = append([]string{"PLENUM_ADMIN_EMAIL=" + AdminEmail, "PLENUM_ADMIN_PASSWORD=" + AdminPassword}, redis.Env...)
	s.Start()
	return s
}

// Get fetches a URL outside the API. The status is 0 if nothing answered.
func Get(address string) (status int, body string) {
	response, err := (&http.Client{Timeout: Patience, Transport: &http.Transport{DisableKeepAlives: true}}).Get(address)
	if err != nil {
		return 0, ""
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

// IsReady asks /readyz.
func (s *Server) IsReady() bool {
	status, _ := Get(s.URL + "/readyz")
	return status == http.StatusOK
}

// Metrics reads a node's metrics, by their names with any labels.
func (s *Server) Metrics() map[string]float64 {
	_, page := Get("http://" + s.Flags[slices.Index(s.Flags, "--metrics")+1] + "/metrics")
	values := map[string]float64{}
	for line := range strings.Lines(page) {
		if words := strings.Fields(line); len(words) == 2 {
			values[words[0]], _ = strconv.ParseFloat(words[1], 64)
		}
	}
	return values
}
