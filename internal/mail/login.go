package mail

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/wneessen/go-mail/smtp"
)

var (
	errNoLogin     = errors.New("AUTH is not offered")
	errNoMechanism = errors.New("no usable AUTH mechanism is offered")
)

func (c *Connection) logIn(ctx context.Context) error {
	s := c.server
	offered, list := c.client.Extension("AUTH")
	if !offered {
		return errNoLogin
	}
	mechanisms := strings.Fields(strings.ToUpper(list))
	if s.tokens != nil {
		return c.logInWithToken(ctx, mechanisms)
	}
	user := s.user.Username()
	password, _ := s.user.Password()
	// The first two refuse to send the password in the clear.
	for _, way := range []struct {
		name string
		auth smtp.Auth
	}{
		{"PLAIN", smtp.PlainAuth("", user, password, s.host, false)},
		{"LOGIN", smtp.LoginAuth(user, password, s.host, false)},
		{"SCRAM-SHA-256", smtp.ScramSHA256Auth(user, password)},
		{"SCRAM-SHA-1", smtp.ScramSHA1Auth(user, password)},
		{"NTLM", smtp.NTLMAuth(user, password, "")},
		{"CRAM-MD5", smtp.CRAMMD5Auth(user, password)},
	} {
		if slices.Contains(mechanisms, way.name) {
			return c.client.Auth(way.auth)
		}
	}
	return errNoMechanism
}

func (c *Connection) logInWithToken(ctx context.Context, mechanisms []string) error {
	s := c.server
	switch {
	case !c.encrypted && !isLoopback(s.host):
		return smtp.ErrUnencrypted
	case !slices.Contains(mechanisms, "XOAUTH2"):
		return errNoMechanism
	}
	token, err := s.tokens.access(ctx)
	if err != nil {
		return err
	}
	if err = c.client.Auth(smtp.XOAuth2Auth(s.user.Username(), token)); err != nil {
		s.tokens.distrust()
	}
	return err
}
