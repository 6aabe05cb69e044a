package apptest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"sync"
	"testing"
	"time"

	"quarterdeck/models"
)

var base64URL = base64.RawURLEncoding

// PushService is one on loopback, with its devices. It shares no code with the server:
// it checks each signature (RFC 8292) and decrypts each body (RFC 8291) itself, and fails the test if it cannot.
type PushService struct {
	URL string
	t   testing.TB
	mux *http.ServeMux
}

// PushDevice is a browser's subscription.
type PushDevice struct {
	Endpoint string
	// JSON is its PushSubscription, and Auth the secret in that.
	JSON, Auth string

	service *PushService
	key     *ecdh.PrivateKey
	mu      sync.Mutex
	status  int
	header  []string
	tries   int
	pushes  []Push
}

// Push is one that a device has been sent.
type Push struct {
	Title, Body, URL, Lang string
	// Payload is the whole of it, and Signer the server's public key.
	Payload, Signer string
	Header          http.Header
}

// StartPushService serves until the test ends.
func StartPushService(t testing.TB) *PushService {
	mux := http.NewServeMux()
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return &PushService{URL: server.URL, t: t, mux: mux}
}

// Flags let a server post to it, and have it wait for nothing.
func (s *PushService) Flags() []string { return []string{"--push-origin", s.URL, "--mail-delay", "0"} }

// Device makes a subscription, of which no server knows yet.
func (s *PushService) Device() *PushDevice {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	if err != nil {
		s.t.Fatal(err)
	}
	path := "/send/" + rand.Text()
	d := &PushDevice{Endpoint: s.URL + path, Auth: base64URL.EncodeToString([]byte(rand.Text()[:16])), service: s, key: key, status: http.StatusCreated}
	d.JSON = fmt.Sprintf(`{"endpoint":%q,"expirationTime":null,"keys":{"p256dh":%q,"auth":%q}}`, d.Endpoint, base64URL.EncodeToString(key.PublicKey().Bytes()), d.Auth)
	s.mux.HandleFunc(path, d.receive)
	return d
}

// Subscribe gives a browser a new subscription, which its server must take.
func (s *PushService) Subscribe(browser *Visitor) *PushDevice {
	s.t.Helper()
	d := s.Device()
	if answer := browser.PostPush(d.JSON); answer.Status != http.StatusNoContent {
		s.t.Fatalf("subscribing gives %d: %s", answer.Status, answer.Body)
	}
	return d
}

// PostPush sends a PushSubscription, as the page's script does.
func (v *Visitor) PostPush(subscription string) *Response {
	return v.Do(http.MethodPost, "/me/push", subscription, "Content-Type", "application/json")
}

// Answer sets how the service answers for this device, with headers in pairs. Only 201 delivers.
func (d *PushDevice) Answer(status int, header ...string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.status, d.header = status, header
}

// Tries counts the requests for this device, whatever became of them.
func (d *PushDevice) Tries() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.tries
}

// Pushes lists those delivered.
func (d *PushDevice) Pushes() []Push {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.pushes)
}

// Await returns the device's nth push, from 1.
func (d *PushDevice) Await(n int) Push {
	d.service.t.Helper()
	Eventually(d.service.t, fmt.Sprint("push ", n), func() bool { return len(d.Pushes()) >= n })
	return d.Pushes()[n-1]
}

func (d *PushDevice) receive(w http.ResponseWriter, r *http.Request) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.tries++
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // The server was killed.
	}
	push, err := d.open(r, body)
	if err != nil {
		d.service.t.Errorf("the push service refuses a push: %v", err)
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	if d.status == http.StatusCreated {
		d.pushes = append(d.pushes, push)
	}
	for pair := range slices.Chunk(d.header, 2) {
		w.Header().Set(pair[0], pair[1])
	}
	w.WriteHeader(d.status)
}

func (d *PushDevice) open(r *http.Request, body []byte) (push Push, err error) {
	if r.Method != http.MethodPost || r.Header.Get("Content-Encoding") != "aes128gcm" || r.Header.Get("TTL") == "" || len(body) > 4096 {
		return push, fmt.Errorf("%s of %d bytes with %v", r.Method, len(body), r.Header)
	}
	if push.Signer, err = checkVAPID(r.Header.Get("Authorization"), d.service.URL); err != nil {
		return push, err
	}
	plain, err := d.decrypt(body)
	if err != nil {
		return push, err
	}
	push.Payload, push.Header = string(plain), r.Header
	err = json.Unmarshal(plain, &push)
	return push, err
}

var (
	vapidHeader  = regexp.MustCompile(`^vapid t=([\w-]+\.([\w-]+))\.([\w-]{86}), ?k=([\w-]+)$`)
	vapidContact = regexp.MustCompile(`^(https://|mailto:[^:@]+@)\w`)
)

func checkVAPID(header, audience string) (signer string, err error) {
	parts := vapidHeader.FindStringSubmatch(header)
	if parts == nil {
		return "", fmt.Errorf("no VAPID in %q", header)
	}
	key, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), fromBase64(parts[4]))
	if err != nil {
		return "", err
	}
	sum, signature := sha256.Sum256([]byte(parts[1])), fromBase64(parts[3])
	if !ecdsa.Verify(key, sum[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:])) {
		return "", errors.New("a wrong signature")
	}
	var claims struct {
		Aud, Sub string
		Exp      int64
	}
	if err := json.Unmarshal(fromBase64(parts[2]), &claims); err != nil {
		return "", err
	}
	if left := time.Until(time.Unix(claims.Exp, 0)); claims.Aud != audience || left <= 0 || left > 24*time.Hour || !vapidContact.MatchString(claims.Sub) {
		return "", fmt.Errorf("the claims %+v", claims)
	}
	return parts[4], nil
}

func fromBase64(text string) []byte {
	decoded, _ := base64URL.DecodeString(text) // What is cut short fails the check that follows.
	return decoded
}

// decrypt reads a salt, a record size, the sender's key and then one record.
func (d *PushDevice) decrypt(body []byte) ([]byte, error) {
	const keyAt, recordAt = 21, 21 + 65
	if len(body) < recordAt || body[keyAt-1] != 65 || int(binary.BigEndian.Uint32(body[16:])) < len(body)-recordAt {
		return nil, errors.New("a broken header")
	}
	sender, err := ecdh.P256().NewPublicKey(body[keyAt:recordAt])
	if err != nil {
		return nil, err
	}
	shared, err := d.key.ECDH(sender)
	if err != nil {
		return nil, err
	}
	derive := func(secret, salt []byte, info string, length int) []byte {
		key, _ := hkdf.Key(sha256.New, secret, salt, info, length) // Only a huge length fails.
		return key
	}
	material := derive(shared, fromBase64(d.Auth), "WebPush: info\x00"+string(d.key.PublicKey().Bytes())+string(sender.Bytes()), 32)
	block, _ := aes.NewCipher(derive(material, body[:16], "Content-Encoding: aes128gcm\x00", 16)) // The key's length is right.
	gcm, _ := cipher.NewGCM(block)                                                                // So is the block's.
	padded, err := gcm.Open(nil, derive(material, body[:16], "Content-Encoding: nonce\x00", 12), body[recordAt:], nil)
	if err != nil {
		return nil, err
	}
	plain, last := bytes.CutSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
	if !last {
		return nil, errors.New("no last record")
	}
	return plain, nil
}

// OutboxHealth is what the server's owner is shown of the outbox.
func (s *Server) OutboxHealth() models.OutboxHealth {
	s.t.Helper()
	store, err := s.openStore()
	if err != nil {
		s.t.Fatal(err)
	}
	defer store.Close()
	health, err := store.OutboxHealth(s.t.Context())
	if err != nil {
		s.t.Fatal(err)
	}
	return health
}
