// Package mail delivers the outbox over SMTP.
package mail

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/url"
	"strconv"
	"strings"

	gomail "github.com/wneessen/go-mail"

	"quarterdeck/internal/address"
)

// Server is a mail server and the sender that we are to it.
type Server struct {
	host       string
	port       int
	user       *url.Userinfo
	wrappedTLS bool
	startTLS   gomail.TLSPolicy
	tls        *tls.Config
	from       *netmail.Address
	// tokens is nil unless the login is XOAUTH2.
	tokens *tokens
}

// The URL holds a password, so no error repeats it.
var errBadURL = errors.New("--smtp must be smtp://user:password@host:port or smtps://…, with any of @ : / ? # % in the user or password written as %40 %3A %2F %3F %23 %25")

// NewServer reads the --smtp and --mail-from flags.
func NewServer(smtpURL, from string) (*Server, error) {
	u, err := url.Parse(smtpURL)
	if err != nil || (u.Scheme != "smtp" && u.Scheme != "smtps") || u.Hostname() == "" || strings.Trim(u.Path, "/") != "" || u.Fragment != "" {
		return nil, errBadURL
	}
	s := &Server{host: u.Hostname(), port: 587, user: u.User, wrappedTLS: u.Scheme == "smtps", startTLS: gomail.TLSMandatory}
	if s.wrappedTLS {
		s.port = 465
	}
	if u.Port() != "" {
		if s.port, err = strconv.Atoi(u.Port()); err != nil || s.port < 1 || s.port > 65535 {
			return nil, errBadURL
		}
	}
	// Nobody can listen in on loopback, and a local relay seldom has a real certificate.
	loopback := isLoopback(s.host)
	s.tls = &tls.Config{ServerName: s.host, MinVersion: tls.VersionTLS12, InsecureSkipVerify: loopback}
	switch u.RawQuery {
	case "":
		if loopback {
			s.startTLS = gomail.TLSOpportunistic
		}
	case "starttls=off":
		s.startTLS = gomail.NoTLS
	case "starttls=required":
	default:
		return nil, errors.New("--smtp takes no setting but ?starttls=off or ?starttls=required")
	}
	if from == "" {
		return nil, errors.New("--smtp needs --mail-from, the address that mails come from")
	}
	s.from = &netmail.Address{}
	if s.from.Address, s.from.Name, err = address.Parse(from); err != nil {
		return nil, fmt.Errorf("--mail-from: %w", err)
	}
	if s.from.Name == "" {
		s.from.Name = "Quarterdeck"
	}
	return s, nil
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

func (s *Server) String() string { return net.JoinHostPort(s.host, strconv.Itoa(s.port)) }

// messageID makes a Message-ID in the sender's domain.
func (s *Server) messageID(name string) string {
	return name + s.from.Address[strings.LastIndexByte(s.from.Address, '@'):]
}
