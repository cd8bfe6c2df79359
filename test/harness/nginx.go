package harness

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// RunNginx runs deploy/nginx.conf on loopback before two nodes, and gives its address. edits are pairs of old and new text.
func RunNginx(t testing.TB, node1, node2 *Server, edits ...string) (*Process, string) {
	t.Helper()
	program, address, folder := Need(t, "nginx", "/usr/sbin/nginx"), FreeAddress(t), t.TempDir()
	shipped, err := os.ReadFile(filepath.Join(Root(), "deploy", "nginx.conf"))
	check(t, err)
	config := strings.NewReplacer(append(edits,
		"listen 80;", "listen "+address+";", "node1:8080", node1.Address(), "node2:8080", node2.Address(),
		"http {", "http { client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;",
	)...).Replace(string(shipped))
	check(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(config), 0o600))
	// One process, so that root needs no other user and a kill leaves no workers.
	process := Run(t, exec.Command(program, "-p", folder, "-c", "nginx.conf", "-e", "stderr", "-g", "daemon off; master_process off; pid nginx.pid;"))
	Eventually(t, "nginx to listen", func() bool { return isListening(address) })
	return process, address
}

// StartNginx sends each request to the other node than the last. Actors use the result like any server.
func StartNginx(t testing.TB, node1, node2 *Server) *Server {
	t.Helper()
	process, address := RunNginx(t, node1, node2)
	front := &Server{Process: process, URL: "http://" + address, t: t, transport: &http.Transport{MaxIdleConnsPerHost: 256}}
	t.Cleanup(front.transport.CloseIdleConnections)
	return front
}
