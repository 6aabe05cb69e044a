package mail

import (
	"quarterdeck/internal/msg"
	"quarterdeck/internal/notice"
	"quarterdeck/views/ui"
)

// SignIn words a sign-in link.
func SignIn(language *msg.Language, link notice.SignIn) *Mail {
	m := &Mail{
		language: language, Link: link.Link, Unsubscribe: link.Unsubscribe,
		Subject: language.T("mail.sign-in.subject"),
		Heading: language.T("mail.sign-in.heading"),
		Lead:    language.T("mail.sign-in.lead", "Left", ui.Roughly(link.Left)),
		Button:  language.T("mail.sign-in.button"),
		Caution: language.T("mail.sign-in.caution"),
	}
	if link.Code != "" {
		m.Code, m.CodeLead, m.Caution = link.Code, language.T("mail.sign-in.code-lead"), language.T("mail.sign-in.code-caution")
	}
	return m
}
