package server

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// The lock's holder is starting or stopping, and has not replaced the record of a crash.
func TestADoubleClickDoesNotBelieveAnotherProgramAtTheRecordedAddress(t *testing.T) {
	config := Config{Data: t.TempDir(), Browse: func(string) error { return nil }}
	holder, _, err := takeDesk(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	asked := make(chan string, 1)
	other := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		select {
		case asked <- r.URL.String():
			holder.leave()
		default:
		}
	}))
	defer other.Close()
	holder.write(deskRecord{Address: other.URL, Key: "the-old-key"})

	taken, running, err := takeDesk(t.Context(), config)
	defer taken.leave()
	if taken == nil || running != nil || err != nil {
		t.Errorf("got the desk %v, the server %v and the error %v", taken, running, err)
	}
	if sent := <-asked; strings.Contains(sent, "the-old-key") {
		t.Errorf("the other program was sent %s", sent)
	}
}

func TestADoubleClickGivesUpOnAServerThatNeverAnswers(t *testing.T) {
	config := Config{Data: t.TempDir(), Browse: func(string) error { return nil }}
	holder, _, err := takeDesk(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	defer holder.leave()
	outOfTime, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	if _, _, err := takeDesk(outOfTime, config); err == nil || !strings.Contains(err.Error(), "close its window") {
		t.Errorf("got %v", err)
	}
}
