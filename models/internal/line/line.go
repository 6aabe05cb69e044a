// Package line keeps a silent PostgreSQL from keeping anyone waiting.
//
// A frozen server, or a network that drops packets, gives no error. A time limit
// on each query would tell neither from a slow query, and every request in a queue
// would have to wait it out. So after a moment's silence a Line asks whether the
// server answers at all. If not, it hangs up all its connections, and refuses new
// ones until the server is back.
package line

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	suspectAfter  = time.Second
	probePatience = 3 * time.Second
	probePause    = 250 * time.Millisecond
	// LongestWait ends one connection's silence although the server answers others, as behind a lock.
	LongestWait = 8 * time.Second
)

var errDown = errors.New("PostgreSQL does not answer")

// Line is all of a program's connections to one server.
type Line struct {
	server *pgconn.Config
	// life ends with Close, and each uptime when the server falls silent.
	life  context.Context
	close context.CancelFunc
	up    atomic.Pointer[uptime]
	// heard counts the reads that brought anything.
	heard   atomic.Uint64
	probing atomic.Bool
}

type uptime struct {
	context.Context
	end context.CancelFunc
}

// New returns a Line that takes the server to be up.
func New(server *pgconn.Config) *Line {
	l := &Line{server: server}
	l.life, l.close = context.WithCancel(context.Background())
	l.comeUp()
	return l
}

// Close hangs up for good.
func (l *Line) Close() { l.close() }

func (l *Line) comeUp() {
	ctx, end := context.WithCancel(l.life)
	l.up.Store(&uptime{ctx, end})
}

// Dial is a pgconn.DialFunc.
func (l *Line) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	up := l.up.Load()
	if up.Err() != nil {
		return nil, errDown
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(up, cancel)()
	defer time.AfterFunc(suspectAfter, l.check).Stop()
	plain, err := l.server.DialFunc(ctx, network, address)
	if err != nil {
		return nil, err
	}
	c := &connection{Conn: plain, line: l}
	c.forget = context.AfterFunc(up, c.hangUp)
	return c, nil
}

// check takes the line down if the server is silent, and brings it up again afterwards.
func (l *Line) check() {
	if !l.probing.CompareAndSwap(false, true) {
		return
	}
	defer l.probing.Store(false)
	if heard := l.heard.Load(); l.answers() || l.heard.Load() != heard || l.life.Err() != nil {
		return
	}
	slog.Error("PostgreSQL does not answer, so requests are refused until it does")
	l.up.Load().end()
	for !l.answers() && l.life.Err() == nil {
		time.Sleep(probePause)
	}
	l.comeUp()
}

// answers counts a refusal too, such as that there are too many connections.
func (l *Line) answers() bool {
	ctx, cancel := context.WithTimeout(l.life, probePatience)
	defer cancel()
	probe, err := pgconn.ConnectConfig(ctx, l.server)
	if err == nil {
		_ = probe.Close(ctx) // It has told what was wanted.
	}
	_, refused := errors.AsType[*pgconn.PgError](err)
	return err == nil || refused
}

// connection watches only its reads, because the driver also reads while a write is slow.
type connection struct {
	net.Conn
	line   *Line
	forget func() bool
}

func (c *connection) Read(into []byte) (int, error) {
	defer time.AfterFunc(suspectAfter, c.line.check).Stop()
	defer time.AfterFunc(LongestWait, c.hangUp).Stop()
	n, err := c.Conn.Read(into)
	if n > 0 {
		c.line.heard.Add(1)
	}
	return n, err
}

func (c *connection) Close() error {
	c.forget()
	return c.Conn.Close()
}

func (c *connection) hangUp() { _ = c.Conn.Close() } // Whoever uses it hears of that.
