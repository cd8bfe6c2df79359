package harness

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// One process, so that root needs no other user and a kill leaves no workers.
const nginxConfig = `daemon off; master_process off; pid nginx.pid;
events { worker_connections 4096; }
http {
  access_log off;
  client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
  map $http_upgrade $connection_upgrade { default upgrade; '' close; }
  upstream plenum { %s }
  server {
    listen %s;
    client_max_body_size 64m;
    location / {
      proxy_pass http://plenum;
      proxy_http_version 1.1;
      proxy_set_header Host $http_host;
      proxy_set_header Upgrade $http_upgrade;
      proxy_set_header Connection $connection_upgrade;
      proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
      proxy_next_upstream error timeout http_503;
    }
  }
}`

// StartNginx sends each request to the next of the nodes. Actors use the result like any server.
func StartNginx(t testing.TB, nodes ...*Server) *Server {
	t.Helper()
	program, address, folder := Need(t, "nginx", "/usr/sbin/nginx"), FreeAddress(t), t.TempDir()
	var upstream string
	for _, node := range nodes {
		upstream += "server " + strings.TrimPrefix(node.URL, "http://") + " max_fails=0; "
	}
	check(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), fmt.Appendf(nil, nginxConfig, upstream, address), 0o600))
	front := &Server{URL: "http://" + address, t: t, transport: &http.Transport{MaxIdleConnsPerHost: 256}}
	front.Process = Run(t, exec.Command(program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"))
	t.Cleanup(front.transport.CloseIdleConnections)
	Eventually(t, "nginx to listen", func() bool { return isListening(address) })
	return front
}
