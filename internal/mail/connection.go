package mail

import (
	"bytes"
	"context"
	"crypto/tls"
	"net"
	netmail "net/mail"
	"time"

	gomail "github.com/wneessen/go-mail"
)

// patience is how long the server may take over a connection or a mail.
const patience = 30 * time.Second

// PictureID is the Content-ID of a letter's picture.
const PictureID = "board.png"

// Letter is a mail, ready to send.
type Letter struct {
	// ID stays the same on every try, so that a reader's program can drop a repeat.
	ID      string
	To      string
	Subject string
	Text    string
	HTML    string
	// Picture is an optional PNG.
	Picture []byte
	// Thread lists the IDs that it follows, oldest first.
	Thread []string
	// Unsubscribe is the address of a one-click way to stop.
	Unsubscribe string
}

// Connection sends letters one after another, and dials when it must.
type Connection struct {
	server *Server
	client *gomail.Client
	// hangUp closes the socket, which the library leaves open after a failed greeting.
	hangUp func()
}

// Connect returns a connection that has not dialled yet.
func (s *Server) Connect() *Connection { return &Connection{server: s, hangUp: func() {}} }

// Send returns nil once the server has taken the letter. Ending the context cuts the line.
func (c *Connection) Send(ctx context.Context, letter *Letter) error {
	message, err := c.server.message(letter)
	if err != nil {
		return err
	}
	if c.client == nil {
		err = c.dial(ctx)
	}
	if err == nil {
		err = c.client.Send(message)
	}
	if err != nil {
		c.hangUp()
		c.client = nil
	}
	if err == nil || message.IsDelivered() {
		return nil
	}
	return c.server.explain(err)
}

// Close says goodbye to the server.
func (c *Connection) Close() {
	if c.client != nil {
		_ = c.client.Close() // Every letter was answered already.
	}
	c.hangUp()
}

func (c *Connection) dial(ctx context.Context) (err error) {
	s := c.server
	options := []gomail.Option{
		gomail.WithPort(s.port), gomail.WithTimeout(patience), gomail.WithTLSConfig(s.tls), gomail.WithTLSPolicy(s.startTLS), gomail.WithoutNoop(),
		gomail.WithDialContextFunc(func(dialing context.Context, network, address string) (net.Conn, error) {
			socket, err := new(net.Dialer).DialContext(dialing, network, address)
			if err != nil {
				return nil, err
			}
			stop := context.AfterFunc(ctx, func() { _ = socket.Close() })
			c.hangUp = func() { stop(); _ = socket.Close() }
			if s.wrappedTLS {
				return tls.Client(socket, s.tls), nil
			}
			return socket, nil
		}),
	}
	if s.wrappedTLS {
		options = append(options, gomail.WithSSL())
	}
	if password, _ := s.user.Password(); s.user != nil {
		options = append(options, gomail.WithUsername(s.user.Username()), gomail.WithPassword(password),
			gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthPlain, gomail.SMTPAuthLogin))
	}
	if c.client, err = gomail.NewClient(s.host, options...); err != nil {
		return err
	}
	return c.client.DialWithContext(ctx)
}

func (s *Server) message(letter *Letter) (*gomail.Msg, error) {
	message := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	message.FromMailAddress(s.from)
	message.AddToMailAddress(&netmail.Address{Address: letter.To})
	message.Subject(letter.Subject)
	message.SetMessageIDWithValue(s.messageID(letter.ID))
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	references := ""
	for _, id := range letter.Thread {
		references += " <" + s.messageID(id) + ">"
		message.SetGenHeaderPreformatted(gomail.HeaderInReplyTo, "<"+s.messageID(id)+">")
		message.SetGenHeaderPreformatted(gomail.HeaderReferences, references[1:])
	}
	if letter.Unsubscribe != "" {
		message.SetGenHeaderPreformatted(gomail.HeaderListUnsubscribe, "<"+letter.Unsubscribe+">")
		message.SetListUnsubscribePost()
	}
	message.SetBodyString(gomail.TypeTextPlain, letter.Text)
	if letter.HTML != "" {
		message.AddAlternativeString(gomail.TypeTextHTML, letter.HTML)
	}
	if letter.Picture == nil {
		return message, nil
	}
	return message, message.EmbedReader(PictureID, bytes.NewReader(letter.Picture), gomail.WithFileContentType("image/png"))
}
