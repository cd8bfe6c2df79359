// Package metrics is all that a node tells Prometheus. No label holds a room, a person or a text.
package metrics

import (
	"context"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

var seconds = []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10}

// The metrics, beside those of the Go runtime and the process.
var (
	Sockets = promauto.NewGauge(prometheus.GaugeOpts{
		Name: "plenum_sockets", Help: "Open WebSockets.",
	})
	Connections = promauto.NewGauge(prometheus.GaugeOpts{
		Name: "plenum_connections", Help: "Sockets and long polls that are in a room.",
	})
	SlowDrops = promauto.NewCounter(prometheus.CounterOpts{
		Name: "plenum_slow_sockets_dropped_total", Help: "Sockets dropped for not reading.",
	})
	Resyncs = promauto.NewCounter(prometheus.CounterOpts{
		Name: "plenum_resyncs_total", Help: "Times that a room's sockets were all sent a new snapshot.",
	})
	Commands = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "plenum_commands_total", Help: `Commands that ran, by outcome: "ok" or an error's code. Votes are poll.vote.`,
	}, []string{"command", "outcome"})
	Acknowledgement = promauto.NewHistogramVec(prometheus.HistogramOpts{
		Name: "plenum_acknowledgement_seconds", Help: "From a command's start to its reply.", Buckets: seconds,
	}, []string{"command"})
	TimerLateness = promauto.NewHistogramVec(prometheus.HistogramOpts{
		Name: "plenum_timer_lateness_seconds", Help: "From a deadline until this node's alarm or sweep raised it.", Buckets: seconds,
	}, []string{"by"})

	queues = promauto.NewGaugeVec(prometheus.GaugeOpts{
		Name: "plenum_queue_depth", Help: "What is waiting in each queue.",
	}, []string{"queue"})
	EventQueue = queues.WithLabelValues("events")
	BatchQueue = queues.WithLabelValues("batches")
)

// Serve has a listener of its own, so that the metrics are never public by accident.
func Serve(ctx context.Context, address string) (stop func(), err error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.Handler())
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }()
	return func() { _ = server.Close() }, nil
}
