// Package metrics counts what the server does, for Prometheus.
package metrics

import (
	"net/http"
	"net/http/pprof"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// No label holds a token, an id or an address.
var (
	Moves = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "quarterdeck_moves_total", Help: "Moves and deals stored.",
	}, []string{"game"})
	ChangeSeconds = promauto.NewHistogram(prometheus.HistogramOpts{
		Name: "quarterdeck_change_seconds", Help: "Time to check, apply and store a change to a match.",
		Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14),
	})
	Matches = promauto.NewGauge(prometheus.GaugeOpts{
		Name: "quarterdeck_matches_in_memory", Help: "Matches that this server holds.",
	})
	Streams = promauto.NewGauge(prometheus.GaugeOpts{
		Name: "quarterdeck_streams", Help: "Open event streams.",
	})
	Renders = promauto.NewCounter(prometheus.CounterOpts{
		Name: "quarterdeck_shared_renders_total", Help: "Boards rendered for streams and swaps, each shared by all who see the same.",
	})
	Errors = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "quarterdeck_refusals_total", Help: "Requests that were refused or failed.",
	}, []string{"status"})
	Mails = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "quarterdeck_mails_total", Help: "Tries to send a mail: sent, dropped as out of date, or failed.",
	}, []string{"outcome"})
)

// Handler serves /metrics, with Go's and the process's own figures, and profiles.
func Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.Handler())
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	return mux
}
