package live

import (
	"bytes"
	"context"
	"net"
	"net/http"
	"time"
)

// Detach sends an uncompressed stream from a goroutine of its own, so that the request's handler can
// return. The server then frees its buffers and stacks, which are most of what a stream would take.
// The context that send is given ends when the reader leaves.
//
// Where the connection cannot be taken over, as with HTTP/2, it returns only when send does.
func Detach(w http.ResponseWriter, r *http.Request, send func(context.Context, *Stream)) {
	header := streamHeader(w)
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		send(r.Context(), Open(w, false))
		return
	}
	// The stream ends with its connection, which spares both ends the chunks.
	header.Set("Connection", "close")
	header.Set("Date", time.Now().UTC().Format(http.TimeFormat))
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	_ = header.Write(head) // A buffer takes every write.
	head.WriteString("\r\n")
	stream := &Stream{writer: conn, control: unbuffered{conn}}
	stream.Send(&Event{plain: head.Bytes()}) // The next Send reports a failure.

	ctx, leave := context.WithCancel(context.Background())
	go func() {
		defer leave()
		// A reader sends nothing more, so only its leaving ends this.
		var ignored [64]byte
		for err := conn.SetReadDeadline(time.Time{}); err == nil; {
			_, err = conn.Read(ignored[:])
		}
	}()
	go func() {
		defer conn.Close()
		send(ctx, stream)
	}()
}

type unbuffered struct{ net.Conn }

func (unbuffered) Flush() error { return nil }
