package main

import (
	"bufio"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

const adminEmail = "load@example.org"

// server is Plenum on loopback, with the Redis that it may need.
type server struct {
	url       string
	password  string
	processes []*exec.Cmd
}

func startServer(ctx context.Context, plenum *exec.Cmd, engine, folder string) (_ *server, err error) {
	s := &server{password: rand.Text()}
	defer func() {
		if err != nil {
			s.stop()
		}
	}()
	// Settings in the environment could point the load at someone's real stores.
	plenum.Env = slices.DeleteFunc(plenum.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "PLENUM_") })
	plenum.Env = append(plenum.Env, "PLENUM_ADMIN_EMAIL="+adminEmail, "PLENUM_ADMIN_PASSWORD="+s.password)
	plenum.Args = append(plenum.Args, "--listen", "127.0.0.1:0", "--data", folder)
	if engine == "redis" {
		url, err := s.startRedis(ctx, folder)
		if err != nil {
			return nil, err
		}
		plenum.Args = append(plenum.Args, "--redis", url)
	}
	s.url, err = s.start(plenum, "is running at ")
	return s, err
}

func (s *server) startRedis(ctx context.Context, folder string) (url string, err error) {
	free, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	_ = free.Close()
	port := strconv.Itoa(free.Addr().(*net.TCPAddr).Port)
	_, err = s.start(exec.CommandContext(ctx, "redis-server", "--bind", "127.0.0.1", "--port", port, "--dir", folder, "--save", ""), "Ready to accept")
	return "redis://" + free.Addr().String(), err
}

// start waits for a program to print ready, and returns the rest of that line.
func (s *server) start(cmd *exec.Cmd, ready string) (string, error) {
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

func (s *server) stop() {
	for _, cmd := range slices.Backward(s.processes) {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
}
