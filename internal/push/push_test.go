package push

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/notice"
)

// Nothing here is sent anywhere: the addresses are only judged.
func TestOnlyKnownServicesAndNamedOriginsAreAllowed(t *testing.T) {
	origins, err := ReadOrigins([]string{"http://127.0.0.1:19200/", "https://Push.Example.org:443"})
	if err != nil {
		t.Fatal(err)
	}
	for want, endpoints := range map[bool]string{
		true: `https://web.push.apple.com/x https://fcm.googleapis.com/fcm/send/x:y https://FCM.googleapis.com:443/x
			https://wns2-par02p.notify.windows.com/w/?token=a%2Bb https://updates.push.services.mozilla.com/wpush/v2/x
			http://127.0.0.1:19200/x https://push.example.org/x`,
		false: `http://fcm.googleapis.com/x https://fcm.googleapis.com:8443/x https://fcm.googleapis.com.example.org/x https://x.fcm.googleapis.com/x
			https://fcm.googleapis.com@example.org/x https://ann@fcm.googleapis.com/x https://example.org/fcm.googleapis.com https://example.org#.push.apple.com
			https://notpush.apple.com/x https://.push.apple.com/x https://example.org\.push.apple.com/x https://é.push.apple.com/x https://fcm.googleapis.com./x
			http://127.0.0.1:19201/x http://127.0.0.1:192000/x https://127.0.0.1:19200/x http://push.example.org/x https://a.push.example.org/x
			//fcm.googleapis.com/x https:fcm.googleapis.com ftp://fcm.googleapis.com/x /x`,
	} {
		for endpoint := range strings.FieldsSeq(endpoints) {
			if origins.Allow(endpoint) != want {
				t.Errorf("%s is allowed: %t", endpoint, !want)
			}
		}
	}
	for _, text := range []string{"", "push.example.org", "http://push.example.org", "https://push.example.org/send", "https://ann:pw@push.example.org"} {
		if _, err := ReadOrigins([]string{text}); err == nil {
			t.Errorf("--push-origin takes %q", text)
		}
	}
}

func TestAnAnswerSaysWhetherToTryAgain(t *testing.T) {
	for status, want := range map[int]failure{
		307: {final: true}, 400: {final: true}, 403: {final: true}, 404: {final: true, dead: true}, 410: {final: true, dead: true}, 408: {}, 429: {}, 503: {},
	} {
		got := judge("host", &http.Response{StatusCode: status, Header: http.Header{"Retry-After": {"30"}}})
		if got.final != want.final || got.dead != want.dead || got.wait != 30*time.Second {
			t.Errorf("%d gives %+v", status, got)
		}
	}
}

func TestTheLongestPushFitsItsRecord(t *testing.T) {
	// A header, a tag and a delimiter share the record.
	const room = recordSize - 86 - 16 - 1
	escaped := strings.Repeat("<", 1000)
	payload, err := json.Marshal(notice.Push{
		Title: clip(escaped, maxTitle), Body: clip(escaped, maxBody), Link: strings.Repeat("m", 60), Icon: strings.Repeat("i", 60), Language: "en-XA",
	})
	if err != nil || len(payload) > room {
		t.Errorf("%d bytes do not fit %d: %v", len(payload), room, err)
	}
}
