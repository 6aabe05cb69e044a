package server

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"time"

	"quarterdeck/internal/metrics"
)

// serveMetrics uses an address of its own, so that the public never reaches it.
func serveMetrics(addr string, out io.Writer) (stop func(), err error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("cannot serve metrics: %w; choose another port with --metrics-addr", err)
	}
	web := &http.Server{Handler: metrics.Handler(), ReadTimeout: 10 * time.Second}
	go func() {
		if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			slog.Error("serving metrics", "error", err)
		}
	}()
	_, _ = fmt.Fprintf(out, "Metrics are at %s/metrics\n", listener.Addr()) // A closed terminal must not stop the server.
	return func() { _ = web.Close() }, nil                                  // The program is ending.
}
