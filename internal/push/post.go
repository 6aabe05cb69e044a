package push

import (
	"context"
	"crypto/tls"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	"quarterdeck/internal/notice"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
)

const (
	patience = 10 * time.Second
	// keptFor is how long a push service keeps a push for a device that is off.
	keptFor = 3 * 24 * time.Hour
	// Every push is padded to recordSize, which fits the longest title and body even if JSON escapes each character.
	recordSize        = 2048
	maxTitle, maxBody = 80, 200
	// topicLength makes a topic whole base64.
	topicLength = 24
)

var client = &http.Client{
	Timeout: patience,
	// A redirect could lead anywhere, and only the endpoint was allowed.
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// failure is why a push did not go. Its words hold no endpoint or key, so it may be logged.
type failure struct {
	reason string
	// final is set if another try is of no use, and dead if the subscription has ended.
	final, dead bool
	// wait is the least that the service asks for before another try.
	wait time.Duration
}

// post encrypts a push for a subscription, and hands it to its service. The site is who signs it.
func (s *Service) post(ctx context.Context, sub *models.Subscription, push notice.Push, site string) *failure {
	if !s.origins.Allow(sub.Endpoint) {
		return &failure{dead: true} // Its --push-origin has been taken away.
	}
	push.Title, push.Body = clip(push.Title, maxTitle), clip(push.Body, maxBody)
	payload, _ := json.Marshal(push) // It holds only strings.
	// The library takes any other contact for a mail address.
	if !strings.HasPrefix(site, "https:") {
		site = "quarterdeck@example.org"
	}
	answer, err := webpush.SendNotificationWithContext(ctx, payload,
		&webpush.Subscription{Endpoint: sub.Endpoint, Keys: webpush.Keys{P256dh: sub.PublicKey, Auth: sub.Auth}},
		&webpush.Options{
			HTTPClient: client, RecordSize: recordSize, TTL: int(keptFor.Seconds()), Urgency: webpush.UrgencyHigh,
			// A device that was off gets only a match's latest push. The service reads the topic, so it is not the match's id.
			Topic:      secret.Derive("topic", sub.ID, push.Link)[:topicLength],
			Subscriber: site, VAPIDPublicKey: s.PublicKey(), VAPIDPrivateKey: base64.RawURLEncoding.EncodeToString(s.key.Bytes()),
		})
	address, _ := parse(sub.Endpoint) // Allow has parsed it.
	if err != nil {
		return unreached(address.Hostname(), err)
	}
	defer answer.Body.Close()
	_, _ = io.CopyN(io.Discard, answer.Body, 4<<10) // It is read only so that the connection serves again.
	return judge(address.Hostname(), answer)
}

func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// unreached leaves out the error's own text, which repeats the endpoint.
func unreached(host string, err error) *failure {
	how := "could not be reached" // for programs
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		how = "showed a certificate that this machine does not trust" // for programs
	} else if os.IsTimeout(err) {
		how = "did not answer in time" // for programs
	}
	return &failure{reason: host + " " + how}
}

// judge gives nil for a push that was taken.
func judge(host string, answer *http.Response) *failure {
	status := answer.StatusCode
	if status/100 == 2 {
		return nil
	}
	failed := &failure{reason: fmt.Sprintf("%s answered %d %s", host, status, http.StatusText(status))} // for programs
	failed.dead = status == http.StatusNotFound || status == http.StatusGone
	failed.final = status < 500 && status != http.StatusTooManyRequests && status != http.StatusRequestTimeout
	asked := answer.Header.Get("Retry-After")
	if seconds, err := strconv.ParseInt(asked, 10, 32); err == nil {
		failed.wait = time.Duration(seconds) * time.Second
	} else if moment, err := http.ParseTime(asked); err == nil {
		failed.wait = time.Until(moment)
	}
	return failed
}
