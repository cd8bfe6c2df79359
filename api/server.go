// Package api serves the modules' commands over HTTP and WebSocket, and the browser app.
package api

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"plenum/api/hub"
	"plenum/api/web"
	"plenum/api/wire"
	"plenum/modules/command"
	"plenum/modules/room"
)

// Prefix starts every route of the API.
const Prefix = "/api/v1"

// Options say how the server is reached.
type Options struct {
	// PublicURL is nil if the server is reached at whatever address a request names.
	PublicURL *url.URL
	// TrustedProxies may say whom they forward.
	TrustedProxies []netip.Prefix
	// MaxConnections limits the sockets and long polls. 0 is no limit.
	MaxConnections int
	// Drain is the time over which a stopping node sends its sockets away.
	Drain time.Duration
	// Spec is openapi.yaml.
	Spec []byte
}

// Server is the node's HTTP side.
type Server struct {
	options   Options
	echo      *echo.Echo
	http      *http.Server
	gate      gate
	hub       *hub.Hub
	commands  map[string]*served
	sockets   *sockets
	poller    *wire.Poller
	started   time.Time
	httpConns atomic.Int64
}

// New routes the modules' commands.
func New(options Options, rooms *room.Service, hub *hub.Hub, modules []command.Module) *Server {
	e := echo.New()
	s := &Server{options: options, started: time.Now(), echo: e, gate: newGate(rooms), hub: hub, commands: map[string]*served{}, sockets: newSockets(options.MaxConnections)}
	hub.Limit(options.MaxConnections)
	s.http = &http.Server{
		Handler: e, MaxHeaderBytes: 32 << 10, ErrorLog: slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 20 * time.Second, ReadTimeout: 2 * time.Minute, WriteTimeout: 5 * time.Minute, IdleTimeout: 70 * time.Second,
		ConnState: s.countConnection,
	}
	e.HTTPErrorHandler = writeError
	e.IPExtractor = addressReader(options.TrustedProxies)
	e.Pre(s.stripPublicPath, s.shedIdleConnections)
	e.Use(middleware.RecoverWithConfig(middleware.RecoverConfig{LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
		slog.Error("request panicked", "error", err, "stack", string(stack))
		return err
	}}))

	for _, module := range modules {
		for _, c := range module.Commands {
			s.commands[c.Name] = newServed(c)
			e.Add(c.Method, Prefix+c.Path, s.serveCommand(s.commands[c.Name]))
		}
	}
	e.GET(Prefix+"/ws", s.serveSocket)
	e.GET(Prefix+"/openapi.yaml", func(c echo.Context) error { return c.Blob(http.StatusOK, "application/yaml", options.Spec) })
	e.GET("/readyz", s.serveReady)
	for path, file := range web.Routes() {
		e.Match([]string{http.MethodGet, http.MethodHead}, path, echo.WrapHandler(file))
	}
	return s
}

// Routes lists "METHOD /path" for everything that is served.
func (s *Server) Routes() (routes []string) {
	for _, route := range s.echo.Routes() {
		routes = append(routes, route.Method+" "+route.Path)
	}
	return routes
}

// Serve answers on listener until ctx ends. It then finishes what it has accepted, and sends the sockets away.
func (s *Server) Serve(ctx context.Context, listener net.Listener) (err error) {
	if s.poller, err = wire.NewPoller(new(sweeper).sweep); err != nil {
		return err
	}
	polling, stopPolling := context.WithCancel(context.WithoutCancel(ctx))
	defer stopPolling()
	go s.poller.Run(polling)
	failed := make(chan error, 1)
	go func() { failed <- s.http.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	s.sockets.drain(s.options.Drain)
	s.hub.Close()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	if err := s.http.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return s.http.Close()
}

func (s *Server) serveReady(c echo.Context) error {
	if s.sockets.draining.Load() {
		return command.ErrUnavailable
	}
	ctx, cancel := context.WithTimeout(c.Request().Context(), time.Second)
	defer cancel()
	if err := s.gate.rooms.Ready(ctx); err != nil {
		return err
	}
	return c.String(http.StatusOK, "ready\n")
}

func (s *Server) countConnection(_ net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		s.httpConns.Add(1)
	case http.StateHijacked, http.StateClosed:
		s.httpConns.Add(-1)
	default:
	}
}

// shedIdleConnections stops keeping connections alive when a hall's page loads
// would use up the file descriptors that its sockets need.
func (s *Server) shedIdleConnections(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if limit := s.options.MaxConnections; limit > 0 && int(s.httpConns.Load())+s.sockets.count() > limit/2 && !c.IsWebSocket() {
			c.Response().Before(func() {
				if !asksAgainAtOnce(c) {
					c.Response().Header().Set("Connection", "close")
				}
			})
		}
		return next(c)
	}
}

// asksAgainAtOnce is true of a long poll that was let in.
func asksAgainAtOnce(c echo.Context) bool {
	return c.Response().Status == http.StatusOK && strings.HasSuffix(c.Request().URL.Path, "/state") && c.QueryParam("after") != ""
}

// stripPublicPath serves every route with and without the public URL's path, since proxies differ.
func (s *Server) stripPublicPath(next echo.HandlerFunc) echo.HandlerFunc {
	if s.options.PublicURL == nil || s.options.PublicURL.Path == "" {
		return next
	}
	prefix := s.options.PublicURL.Path
	return func(c echo.Context) error {
		u := c.Request().URL
		if u.Path == prefix { // The pages' links are relative, so they need the slash.
			return c.Redirect(http.StatusFound, (&url.URL{Path: prefix + "/", RawQuery: u.RawQuery}).String())
		}
		if strings.HasPrefix(u.Path, prefix+"/") {
			u.Path, u.RawPath = u.Path[len(prefix):], ""
		}
		return next(c)
	}
}
