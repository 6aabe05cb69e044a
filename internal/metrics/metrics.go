// Package metrics counts what the server does, for Prometheus. No label holds a
// token, an id or an address.
package metrics

import (
	"net/http"
	"net/http/pprof"
	"strconv"

	"github.com/VictoriaMetrics/metrics"
)

// The figures that have no label. The hosting guide says what each means.
var (
	ChangeSeconds = metrics.NewPrometheusHistogramExt("quarterdeck_change_seconds", metrics.ExponentialBuckets(0.0005, 2, 14))
	Matches       = metrics.NewGauge("quarterdeck_matches_in_memory", nil)
	Streams       = metrics.NewGauge("quarterdeck_streams", nil)
	Renders       = metrics.NewCounter("quarterdeck_shared_renders_total")
)

// Moves counts a game's stored moves and deals.
func Moves(game string) *metrics.Counter {
	return metrics.GetOrCreateCounter(`quarterdeck_moves_total{game="` + game + `"}`)
}

// Refusals counts the requests that were answered with an error status.
func Refusals(status int) *metrics.Counter {
	return metrics.GetOrCreateCounter(`quarterdeck_refusals_total{status="` + strconv.Itoa(status) + `"}`)
}

// Mails counts the tries to send a mail that had an outcome.
func Mails(outcome string) *metrics.Counter {
	return metrics.GetOrCreateCounter(`quarterdeck_mails_total{outcome="` + outcome + `"}`)
}

// Pushes counts the tries to send a push that had an outcome.
func Pushes(outcome string) *metrics.Counter {
	return metrics.GetOrCreateCounter(`quarterdeck_pushes_total{outcome="` + outcome + `"}`)
}

// Handler serves /metrics, with Go's and the process's own figures, and profiles.
func Handler() http.Handler {
	metrics.ExposeMetadata(true)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		metrics.WritePrometheus(w, true)
	})
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	return mux
}
