package push

import (
	"crypto/ecdh"
	"encoding/base64"
	"strings"

	"quarterdeck/internal/refusal"
	"quarterdeck/models"
)

const (
	maxEndpoint = 2048
	authLength  = 16
)

// Offered is a browser's PushSubscription, as it is sent in JSON.
type Offered struct {
	Endpoint string `json:"endpoint"`
	Keys     struct {
		P256dh string `json:"p256dh"`
		Auth   string `json:"auth"`
	} `json:"keys"`
}

// read refuses what no push could be sent to.
func (o Offered) read(origins Origins) (sub models.Subscription, err error) {
	if len(o.Endpoint) > maxEndpoint || !origins.Allow(o.Endpoint) {
		return sub, refusal.New(refusal.Invalid, "push.refusal.service")
	}
	key, auth := decode(o.Keys.P256dh), decode(o.Keys.Auth)
	if _, err := ecdh.P256().NewPublicKey(key); err != nil || len(auth) != authLength {
		return sub, refusal.New(refusal.Invalid, "push.refusal.keys")
	}
	encode := base64.RawURLEncoding.EncodeToString
	return models.Subscription{Endpoint: o.Endpoint, PublicKey: encode(key), Auth: encode(auth)}, nil
}

// decode takes either alphabet of base64, padded or not. Anything else gives nil.
func decode(text string) []byte {
	decoded, err := base64.RawURLEncoding.DecodeString(strings.NewReplacer("+", "-", "/", "_", "=", "").Replace(text))
	if err != nil {
		return nil
	}
	return decoded
}

// describe keeps of a User-Agent only what tells a person's devices apart. Each
// browser also claims to be those after it.
func describe(userAgent string) (browser, platform string) {
	userAgent = strings.ToLower(userAgent)
	first := func(signs ...string) string {
		for _, sign := range signs {
			if mark, name, _ := strings.Cut(sign, "="); strings.Contains(userAgent, mark) {
				return name
			}
		}
		return ""
	}
	return first("edg=edge", "opr/=opera", "samsungbrowser=samsung", "firefox=firefox", "chrome=chrome", "applewebkit=safari"),
		first("iphone=iphone", "ipad=ipad", "android=android", "windows=windows", "macintosh=mac", "cros=chromebook", "linux=linux")
}
