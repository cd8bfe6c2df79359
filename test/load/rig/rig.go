// Package rig starts the servers that load is put on, on loopback, and measures them.
package rig

import (
	"bufio"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
	"plenum/internal/hall"
)

const adminEmail = "load@example.org"

// Server is a server on loopback, with the Redis that it may need.
type Server struct {
	// Anyone calls it with no token.
	Anyone    client.Client
	password  string
	token     string
	processes []*exec.Cmd // The server is the last.
}

// Build builds the Go program in source, and gives the binary in folder.
func Build(ctx context.Context, source, folder, name string) (string, error) {
	binary := filepath.Join(folder, name+".exe") // Windows needs the suffix, and the rest do not mind.
	if output, err := exec.CommandContext(ctx, "go", "build", "-C", source, "-o", binary, ".").CombinedOutput(); err != nil {
		return "", fmt.Errorf("build %s: %w\n%s", name, err, output)
	}
	return binary, nil
}

// StartPlenum starts the plenum command on the engine "embedded" or "redis".
func StartPlenum(ctx context.Context, plenum *exec.Cmd, engine, folder string) (*Server, error) {
	password := rand.Text()
	// Settings in the environment could point the load at someone's real stores.
	plenum.Env = slices.DeleteFunc(plenum.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "PLENUM_") })
	plenum.Env = append(plenum.Env, "PLENUM_ADMIN_EMAIL="+adminEmail, "PLENUM_ADMIN_PASSWORD="+password)
	plenum.Args = append(plenum.Args, "--listen", "127.0.0.1:0", "--data", folder, "--log-level", "error")
	var withRedis func(string) []string
	if engine == "redis" {
		withRedis = func(address string) []string { return []string{"--redis", "redis://" + address} }
	}
	s, err := Start(ctx, plenum, folder, withRedis)
	s.password = password
	return s, err
}

// Start starts a server that prints "is running at URL". With redisArgs it gets a Redis of its own.
func Start(ctx context.Context, cmd *exec.Cmd, folder string, redisArgs func(address string) []string) (s *Server, err error) {
	s = &Server{Anyone: client.Client{HTTP: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: hall.Doors}}}}
	defer func() {
		if err != nil {
			s.Stop()
		}
	}()
	if redisArgs != nil {
		address, err := s.startRedis(ctx, folder)
		if err != nil {
			return s, err
		}
		cmd.Args = append(cmd.Args, redisArgs(address)...)
	}
	s.Anyone.URL, err = s.start(cmd, "is running at ")
	return s, err
}

// LogIn acts as Plenum's administrator. Only the first call logs in, so make it before any others run at once.
func (s *Server) LogIn(ctx context.Context) (host client.Client, err error) {
	if s.token == "" {
		var login gjson.Result
		login, err = s.Anyone.Call(ctx, http.MethodPost, "/sessions", client.Body{"email": adminEmail, "password": s.password})
		s.token = login.Get("token").Str
	}
	host = s.Anyone
	host.Token = s.token
	return host, err
}

func (s *Server) startRedis(ctx context.Context, folder string) (address string, err error) {
	free, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	_ = free.Close()
	port := strconv.Itoa(free.Addr().(*net.TCPAddr).Port)
	_, err = s.start(exec.CommandContext(ctx, "redis-server", "--bind", "127.0.0.1", "--port", port, "--dir", folder, "--save", ""), "Ready to accept")
	return free.Addr().String(), err
}

// start waits for a program to print ready, and returns the rest of that line.
func (s *Server) start(cmd *exec.Cmd, ready string) (string, error) {
	cmd.Stderr = os.Stderr
	output, err := cmd.StdoutPipe()
	if err != nil {
		return "", err
	}
	if err := cmd.Start(); err != nil {
		return "", err
	}
	s.processes = append(s.processes, cmd)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if _, rest, found := strings.Cut(lines.Text(), ready); found {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return rest, nil
		}
	}
	return "", fmt.Errorf("%s stopped before it was ready", cmd.Path)
}

// Stop ends the processes.
func (s *Server) Stop() {
	s.Anyone.HTTP.CloseIdleConnections()
	for _, cmd := range slices.Backward(s.processes) {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
}
