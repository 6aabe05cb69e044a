// Package live writes server-sent events.
package live

import (
	"hash/crc32"
	"io"
	"net/http"
	"time"
)

const (
	// PingEvery keeps proxies from closing a quiet stream, and lets a page notice a dead one.
	PingEvery = 20 * time.Second
	// A reader that takes nothing for this long is dropped.
	writeLimit = 30 * time.Second
	// deadlineSlack spares a busy stream a new timer for each event.
	deadlineSlack = 2 * time.Second
)

// Stream is one response of events.
type Stream struct {
	writer  io.Writer
	control interface {
		SetWriteDeadline(time.Time) error
		Flush() error
	}
	deadline time.Time
	gzipped  bool
	checksum uint32
	length   uint32
}

// Open starts the response.
func Open(w http.ResponseWriter, gzipped bool) *Stream {
	header, control := streamHeader(w), http.NewResponseController(w)
	stream := &Stream{writer: w, control: control, gzipped: gzipped}
	// The time allowed for reading a request would otherwise end the stream. This fails
	// only for a writer with no deadlines, or a closed one, which the next Send reports.
	_ = control.SetReadDeadline(time.Time{})
	if gzipped {
		header.Set("Content-Encoding", "gzip")
		_, _ = w.Write(gzipHeader) // The next Send reports a failure.
	}
	return stream
}

func streamHeader(w http.ResponseWriter) http.Header {
	header := w.Header()
	header.Set("Content-Type", "text/event-stream")
	header.Set("Cache-Control", "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no")
	return header
}

// Send writes an event at once, and reports whether the reader is still there.
func (s *Stream) Send(event *Event) bool {
	data := event.plain
	if s.gzipped {
		s.checksum = crc32.Update(s.checksum, crc32.IEEETable, data)
		s.length += uint32(len(data))
		data = event.blocks()
	}
	if now := time.Now(); s.deadline.Sub(now) < writeLimit-deadlineSlack {
		s.deadline = now.Add(writeLimit)
		_ = s.control.SetWriteDeadline(s.deadline) // As in Open, the write reports what matters.
	}
	_, err := s.writer.Write(data)
	return err == nil && s.control.Flush() == nil
}

// Close ends the response properly, if the reader is still there.
func (s *Stream) Close() {
	if s.gzipped {
		_, _ = s.writer.Write(gzipEnd(s.checksum, s.length)) // A reader that has gone needs no ending.
	}
}
