package live

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
)

const (
	dataField = "data: "
	eventEnd  = "\n\n"
)

// Event is an encoded event, which any number of streams can share.
type Event struct {
	// plain is a field's name, its value and eventEnd.
	plain, value []byte
	// data is the same bytes as value, unless it has line breaks.
	data     []byte
	compress sync.Once
	// deflatedValue is the part of deflated that holds value.
	deflated, deflatedValue []byte
}

// NewEvent encodes a copy of data, which may hold any line breaks.
func NewEvent(data []byte) *Event {
	if bytes.IndexByte(data, '\n') < 0 && bytes.IndexByte(data, '\r') < 0 {
		return encode(dataField, data)
	}
	event := encode(dataField, []byte(lineBreaks.Replace(string(data))))
	event.data = bytes.Clone(data)
	return event
}

var (
	lineBreaks = strings.NewReplacer("\r\n", "\n"+dataField, "\r", "\n"+dataField, "\n", "\n"+dataField)
	// CommentPing is ignored by every reader of events.
	CommentPing = encode(": ", []byte("ping"))
)

// TimeEvent tells a page the time, and that the stream is alive.
func TimeEvent(millis int64) *Event {
	return encode("event: time\n"+dataField, fmt.Append(nil, millis))
}

func encode(field string, value []byte) *Event {
	plain := slices.Concat([]byte(field), value, []byte(eventEnd))
	value = plain[len(field) : len(plain)-len(eventEnd)]
	return &Event{plain: plain, value: value, data: value}
}

// Data is what the event was made from.
func (e *Event) Data() []byte { return e.data }

// GzippedData is Data as a whole answer. It reuses the blocks that streams are
// sent, since whoever moves gets their board both ways.
func (e *Event) GzippedData() []byte {
	if len(e.data) != len(e.value) {
		return Gzip(e.data)
	}
	e.blocks()
	return gzipOf(e.data, e.deflatedValue)
}

// Compressed does now what the first compressed stream would, which spares that stream's goroutine a large stack.
func (e *Event) Compressed() *Event {
	e.blocks()
	return e
}

// Some readers, Go's among them, hand nothing over until an empty block.
var eventEndBlocks = slices.Concat(storedBlock([]byte(eventEnd)), storedBlock(nil))

// blocks is the event as a compressed stream carries it. The value has blocks of its own.
func (e *Event) blocks() []byte {
	e.compress.Do(func() {
		field := storedBlock(e.plain[:len(e.plain)-len(e.value)-len(eventEnd)])
		deflate(e.value, func(value []byte) {
			e.deflated = slices.Concat(field, value, eventEndBlocks)
			e.deflatedValue = e.deflated[len(field):][:len(value)]
		})
	})
	return e.deflated
}
