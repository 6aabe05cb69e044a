package mail

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/textproto"
	"time"
	"unicode/utf8"

	gomail "github.com/wneessen/go-mail"
	"github.com/wneessen/go-mail/smtp"
)

// patience is how long the server may take over a connection or a mail.
const patience = 30 * time.Second

// step is a part of the conversation. What a refusal means depends on it.
type step int

const (
	greeting step = iota
	loggingIn
	namingSender
	namingRecipient
	sendingContent
)

var (
	errNoStartTLS    = errors.New("STARTTLS is not offered")
	errSenderUTF8    = errors.New("SMTPUTF8 is not offered for the sender")
	errRecipientUTF8 = errors.New("SMTPUTF8 is not offered")
)

// Connection sends letters one after another, and dials when it must.
type Connection struct {
	server    *Server
	socket    net.Conn
	client    *smtp.Client
	step      step
	encrypted bool
	// unwatch stops waiting for the context of the dial to end.
	unwatch func() bool
}

// Connect returns a connection that has not dialled yet.
func (s *Server) Connect() *Connection { return &Connection{server: s} }

// Send returns nil once the server has taken the letter. Ending the context cuts the line.
func (c *Connection) Send(ctx context.Context, letter *Letter) error {
	message, err := c.server.message(letter)
	if err != nil {
		return err
	}
	if c.socket == nil {
		err = c.dial(ctx)
	}
	if err == nil {
		err = c.submit(letter.To, message)
	}
	if err == nil {
		return nil
	}
	// A refused mail leaves the line good for the next, which spares a login.
	_, answered := errors.AsType[*textproto.Error](err)
	if usable := c.step >= namingRecipient && (answered || errors.Is(err, errRecipientUTF8)); !usable || c.client.Reset() != nil {
		c.hangUp()
	}
	return c.explain(err)
}

// Close says goodbye to the server.
func (c *Connection) Close() {
	if c.socket != nil {
		_ = c.client.Quit() // Every letter was answered already.
		c.hangUp()
	}
}

func (c *Connection) hangUp() {
	if c.socket != nil {
		c.unwatch()
		_ = c.socket.Close() // Nothing is left to send, or the line has failed.
		c.socket = nil
	}
}

func (c *Connection) dial(ctx context.Context) error {
	s := c.server
	c.step, c.encrypted = greeting, s.wrappedTLS
	socket, err := (&net.Dialer{Timeout: patience}).DialContext(ctx, "tcp", s.String())
	if err != nil {
		return err
	}
	c.socket, c.unwatch = socket, context.AfterFunc(ctx, func() { _ = socket.Close() }) // The send that is cut reports it.
	if err := socket.SetDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	line := socket
	if s.wrappedTLS {
		line = tls.Client(socket, s.tls)
	}
	if c.client, err = smtp.NewClient(line, s.host); err != nil {
		return err
	}
	if err := c.client.Hello(addressLiteral(socket.LocalAddr().(*net.TCPAddr).IP)); err != nil {
		return err
	}
	if err := c.startTLS(); err != nil || s.user == nil {
		return err
	}
	c.step = loggingIn
	return c.logIn(ctx)
}

// addressLiteral names this machine in EHLO. Unlike a host name, it is always well formed.
func addressLiteral(ip net.IP) string {
	if ip.To4() == nil {
		return "[IPv6:" + ip.String() + "]"
	}
	return "[" + ip.String() + "]"
}

func (c *Connection) startTLS() error {
	switch offered, _ := c.client.Extension("STARTTLS"); {
	case c.encrypted || c.server.startTLS == gomail.NoTLS:
	case offered:
		c.encrypted = true
		return c.client.StartTLS(c.server.tls)
	case c.server.startTLS == gomail.TLSMandatory:
		return errNoStartTLS
	}
	return nil
}

func (c *Connection) submit(to string, message *gomail.Msg) error {
	from := c.server.from.Address
	takesUTF8, _ := c.client.Extension("SMTPUTF8")
	c.step = namingSender
	if err := c.socket.SetDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	switch {
	case !takesUTF8 && !isASCII(from):
		return errSenderUTF8
	case !takesUTF8 && !isASCII(to):
		c.step = namingRecipient
		return errRecipientUTF8
	}
	// A mail that asks for SMTPUTF8 without need can be refused further on.
	c.client.SkipSMTPUTF8(isASCII(from + to))
	if err := c.client.Mail("<" + from + ">"); err != nil {
		return err
	}
	c.step = namingRecipient
	if err := c.client.Rcpt("<" + to + ">"); err != nil {
		return err
	}
	c.step = sendingContent
	content, err := c.client.Data()
	if err != nil {
		return err
	}
	if _, err := message.WriteTo(content); err != nil {
		return err
	}
	return content.Close()
}

func isASCII(text string) bool { return len(text) == utf8.RuneCountInString(text) }
