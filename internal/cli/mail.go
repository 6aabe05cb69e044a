package cli

import (
	"context"
	"errors"
	"fmt"

	"quarterdeck/internal/address"
	"quarterdeck/internal/mail"
	"quarterdeck/internal/secret"
)

type mailFlags struct {
	SMTP     string `name:"smtp" env:"QUARTERDECK_SMTP" placeholder:"URL" help:"Mail server: smtp://user:password@host:port or smtps://…"`
	MailFrom string `env:"QUARTERDECK_MAIL_FROM" placeholder:"ADDRESS" help:"The address that mails come from."`
}

// server is nil if no mail is to go out.
func (f mailFlags) server() (*mail.Server, error) {
	if f.SMTP == "" {
		return nil, nil
	}
	return mail.NewServer(f.SMTP, f.MailFrom)
}

type mailTestCommand struct {
	Address string `arg:"" help:"Where to send it."`
	mailFlags
	// So that serve's whole set of mail flags can be pasted here.
	BaseURL   string `name:"base-url" hidden:""`
	MailDelay string `hidden:""`
}

func (c *mailTestCommand) Run(streams Streams) error {
	to, _, err := address.Parse(c.Address)
	if err != nil {
		return err
	}
	if c.SMTP == "" {
		return errors.New("name a mail server with --smtp, and a sender with --mail-from")
	}
	server, err := c.server()
	if err != nil {
		return err
	}
	connection := server.Connect()
	defer connection.Close()
	letter := &mail.Letter{ID: secret.ID(), To: to, Subject: "Quarterdeck can send mail", Text: "This test arrived, so turn mails will too.\n"}
	if err := connection.Send(context.Background(), letter); err != nil {
		return err
	}
	_, err = fmt.Fprintf(streams.Out, "%v took a test mail for %s. If it does not arrive, look in the spam folder.\n", server, to)
	return err
}
