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

	TokenURL     string `name:"smtp-oauth-token-url" env:"QUARTERDECK_SMTP_OAUTH_TOKEN_URL" placeholder:"URL" help:"For XOAUTH2 in place of a password: the provider's token endpoint."`
	ClientID     string `name:"smtp-oauth-client-id" env:"QUARTERDECK_SMTP_OAUTH_CLIENT_ID" placeholder:"ID" help:"For XOAUTH2: the client's id."`
	ClientSecret string `name:"smtp-oauth-client-secret" env:"QUARTERDECK_SMTP_OAUTH_CLIENT_SECRET" placeholder:"SECRET" help:"For XOAUTH2: the client's secret, if it has one."`
	RefreshToken string `name:"smtp-oauth-refresh-token" env:"QUARTERDECK_SMTP_OAUTH_REFRESH_TOKEN" placeholder:"TOKEN" help:"For XOAUTH2: the account's refresh token."`
}

// server is nil if no mail is to go out.
func (f mailFlags) server() (*mail.Server, error) {
	oauth := mail.OAuth{TokenURL: f.TokenURL, ClientID: f.ClientID, ClientSecret: f.ClientSecret, RefreshToken: f.RefreshToken}
	withOAuth := oauth != mail.OAuth{}
	switch {
	case f.SMTP == "" && withOAuth:
		return nil, errors.New("the --smtp-oauth flags need --smtp, the mail server")
	case f.SMTP == "":
		return nil, nil
	}
	server, err := mail.NewServer(f.SMTP, f.MailFrom)
	if err == nil && withOAuth {
		err = server.UseOAuth(oauth)
	}
	return server, err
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
	report := fmt.Sprintf("%v took a test mail for %s. If it does not arrive, look in the spam folder.", server, to)
	if server.RefreshTokenReplaced() {
		report += "\nThe provider issued a new refresh token, which only serve keeps. If the provider has retired the old one, get another for serve."
	}
	_, err = fmt.Fprintln(streams.Out, report)
	return err
}
