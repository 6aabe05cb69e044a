// Package live writes server-sent events.
package live

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/flate"
)

const (
	// PingEvery keeps proxies from closing a quiet stream, and lets a page notice a dead one.
	PingEvery = 20 * time.Second
	// A reader that takes nothing for this long is dropped.
	writeLimit = 30 * time.Second
)

// Event is an encoded event, which any number of streams can share.
type Event struct {
	plain    []byte
	compress sync.Once
	deflated []byte
}

// NewEvent encodes data, which may hold any line breaks.
func NewEvent(data []byte) *Event {
	if bytes.IndexByte(data, '\n') >= 0 || bytes.IndexByte(data, '\r') >= 0 {
		data = []byte(lineBreaks.Replace(string(data)))
	}
	return encoded(append(append(append(make([]byte, 0, len(data)+8), "data: "...), data...), "\n\n"...))
}

var (
	lineBreaks = strings.NewReplacer("\r\n", "\ndata: ", "\r", "\ndata: ", "\n", "\ndata: ")
	// CommentPing is ignored by every reader of events.
	CommentPing = encoded([]byte(": ping\n\n"))
)

// TimeEvent tells a page the time, and that the stream is alive.
func TimeEvent(millis int64) *Event {
	return encoded(fmt.Appendf(nil, "event: time\ndata: %d\n\n", millis))
}

func encoded(plain []byte) *Event {
	return &Event{plain: plain}
}

// Line returns the data of an event that was made from one line.
func (e *Event) Line() []byte { return e.plain[len("data: ") : len(e.plain)-len("\n\n")] }

var compressors = sync.Pool{New: func() any {
	compressor, _ := flate.NewWriter(nil, flate.DefaultCompression) // The level is valid.
	return compressor
}}

// deflate makes blocks that refer to nothing before them, so they fit into any
// stream. A compressor for each stream would cost it hundreds of kilobytes.
func deflate(plain []byte) []byte {
	compressor := compressors.Get().(*flate.Writer)
	defer compressors.Put(compressor)
	var out bytes.Buffer
	compressor.Reset(&out)
	// A buffer takes every write.
	_, _ = compressor.Write(plain)
	_ = compressor.Flush()
	return out.Bytes()
}

// Stream is one response of events.
type Stream struct {
	writer   http.ResponseWriter
	control  *http.ResponseController
	gzipped  bool
	checksum uint32
	length   uint32
}

// Open starts the response.
func Open(w http.ResponseWriter, gzipped bool) *Stream {
	header := w.Header()
	header.Set("Content-Type", "text/event-stream")
	header.Set("Cache-Control", "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no")
	stream := &Stream{writer: w, control: http.NewResponseController(w), gzipped: gzipped}
	// The time allowed for reading a request would otherwise end the stream. This fails
	// only for a writer with no deadlines, or a closed one, which the next Send reports.
	_ = stream.control.SetReadDeadline(time.Time{})
	if gzipped {
		header.Set("Content-Encoding", "gzip")
		_, _ = w.Write([]byte{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255}) // The next Send reports a failure.
	}
	return stream
}

// Send writes an event at once, and reports whether the reader is still there.
func (s *Stream) Send(event *Event) bool {
	data := event.plain
	if s.gzipped {
		s.checksum = crc32.Update(s.checksum, crc32.IEEETable, data)
		s.length += uint32(len(data))
		event.compress.Do(func() { event.deflated = deflate(event.plain) })
		data = event.deflated
	}
	_ = s.control.SetWriteDeadline(time.Now().Add(writeLimit)) // As in Open, the write reports what matters.
	_, err := s.writer.Write(data)
	return err == nil && s.control.Flush() == nil
}

// Close ends the response properly, if the reader is still there.
func (s *Stream) Close() {
	if s.gzipped {
		lastBlock := []byte{1, 0, 0, 0xff, 0xff}
		// A reader that has gone needs no ending.
		_, _ = s.writer.Write(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(lastBlock, s.checksum), s.length))
	}
}
