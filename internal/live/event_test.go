package live

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http/httptest"
	"strings"
	"testing"
)

// unzip reads with the standard library, which checks the checksum and the length.
func unzip(t *testing.T, zipped []byte) string {
	t.Helper()
	reader, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		t.Fatal(err)
	}
	plain, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return string(plain)
}

func TestACompressedEventCanBeReadBeforeTheNextIsSent(t *testing.T) {
	response := httptest.NewRecorder()
	Open(response, true).Send(NewEvent([]byte("board")))
	reader, err := gzip.NewReader(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	// A reader that asks for more than was sent would wait on a connection. Here it gets an error.
	var got []byte
	for buffer := make([]byte, 64); !bytes.HasSuffix(got, []byte("\n\n")); {
		n, err := reader.Read(buffer)
		if got = append(got, buffer[:n]...); err != nil {
			t.Fatalf("the reader went past the event to give %q: %v", got, err)
		}
	}
	if string(got) != "data: board\n\n" {
		t.Errorf("the event reads %q", got)
	}
}

func TestAnEventReadsTheSameInAStreamAndAsAnAnswer(t *testing.T) {
	// The long one spans several blocks.
	long := strings.Repeat("<g>a square</g>", 20_000)
	for name, c := range map[string]struct{ data, sent string }{
		"empty":       {"", "data: \n\n"},
		"one line":    {"<p>é</p>", "data: <p>é</p>\n\n"},
		"long":        {long, "data: " + long + "\n\n"},
		"line breaks": {"a\nb\r\nc\rd", "data: a\ndata: b\ndata: c\ndata: d\n\n"},
	} {
		t.Run(name, func(t *testing.T) {
			scratch := []byte(c.data)
			event := NewEvent(scratch)
			clear(scratch)
			if string(event.Data()) != c.data || unzip(t, event.GzippedData()) != c.data {
				t.Errorf("as an answer it reads %.40q, and compressed %.40q", event.Data(), unzip(t, event.GzippedData()))
			}
			for _, gzipped := range []bool{false, true} {
				response := httptest.NewRecorder()
				stream := Open(response, gzipped)
				for _, next := range []*Event{event, TimeEvent(42), CommentPing, event} {
					if !stream.Send(next) {
						t.Fatal("the stream took its reader for gone")
					}
				}
				stream.Close()
				got := response.Body.String()
				if gzipped {
					got = unzip(t, response.Body.Bytes())
				}
				if want := c.sent + "event: time\ndata: 42\n\n: ping\n\n" + c.sent; got != want {
					t.Errorf("with gzip %t the stream reads %.80q, want %.80q", gzipped, got, want)
				}
			}
		})
	}
}
