package apptest

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

// Stream reads server-sent events, except those that tell the time.
type Stream struct {
	// Compressed is set when the server sent the stream through gzip.
	Compressed bool
	events     chan string
	t          testing.TB
	// ended is what broke the stream, and is set before events is closed.
	ended  error
	boards Boards
}

// Stream opens an event stream, which closes when the test ends.
func (c *Client) Stream(address string, headers ...string) *Stream {
	c.t.Helper()
	patient := *c.HTTP
	patient.Timeout = 0
	response, err := c.send(&patient, http.MethodGet, address, "", append(headers, "Accept", "text/event-stream")...)
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(func() { _ = response.Body.Close() }) // The test may have closed it, or killed its server.
	if kind := response.Header.Get("Content-Type"); response.StatusCode != http.StatusOK || !strings.HasPrefix(kind, "text/event-stream") {
		c.t.Fatalf("%s answered %d with %q, want an event stream", address, response.StatusCode, kind)
	}
	s := &Stream{Compressed: response.Uncompressed, events: make(chan string), t: c.t}
	go s.read(response.Body)
	return s
}

func (s *Stream) read(body io.Reader) {
	defer close(s.events)
	lines := bufio.NewScanner(body)
	defer func() { s.ended = lines.Err() }()
	lines.Buffer(nil, 4<<20)
	var data []string
	for isTime := false; lines.Scan(); {
		// A page is told the time every 20 seconds, which only a slow test would meet.
		isTime = lines.Text() == "event: time" || (isTime && lines.Text() != "")
		if value, ok := strings.CutPrefix(lines.Text(), "data:"); ok && !isTime {
			data = append(data, strings.TrimPrefix(value, " "))
		}
		if lines.Text() != "" || data == nil {
			continue
		}
		select {
		case s.events <- strings.Join(data, "\n"):
			data = nil
		case <-s.t.Context().Done():
			return
		}
	}
}

// Next waits for the data of the next event, and makes a whole board of a patch.
func (s *Stream) Next() string {
	s.t.Helper()
	whole, known := s.boards.Whole(s.NextAsSent())
	if !known {
		s.t.Fatal("the stream sent a patch to a board that it had not sent")
	}
	return whole
}

// NextAsSent is Next, but leaves a patch as it is.
func (s *Stream) NextAsSent() string {
	s.t.Helper()
	select {
	case data, open := <-s.events:
		if !open {
			s.t.Fatalf("the stream ended (%v)", s.ended)
		}
		return data
	case <-time.After(Patience):
		s.t.Fatal("no event came")
		return ""
	}
}

// NextView waits for the next event of the API's stream.
func (s *Stream) NextView() View {
	s.t.Helper()
	var view View
	if err := json.Unmarshal([]byte(s.Next()), &view); err != nil {
		s.t.Fatal(err)
	}
	return view
}

// AwaitEnd reads on until the server ends the stream, and counts the events on the way.
func (s *Stream) AwaitEnd() (events int) {
	s.t.Helper()
	for limit := time.After(Patience); ; events++ {
		select {
		case _, open := <-s.events:
			if !open {
				return events
			}
		case <-limit:
			s.t.Fatal("the stream is still open")
		}
	}
}
