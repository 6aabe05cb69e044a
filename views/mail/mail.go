// Package mail words each mail in its reader's language, and lays out its parts.
package mail

import (
	"strings"

	"quarterdeck/internal/msg"
)

// Mail is a mail's words, from which both its parts are made.
type Mail struct {
	Subject, Heading, Lead string
	News                   []string
	// Picture is the address of the embedded board, if there is one.
	Picture      string
	Deadline     string
	Button, Link string
	Caution      string
	Unsubscribe  string
	// Code is for typing into another browser, and CodeLead says where.
	Code, CodeLead string

	// language is that of the words above, and so of those that the parts add.
	language *msg.Language
	// beforeFirstMove is set if the reader has yet to make a move.
	beforeFirstMove bool
	// listHeading replaces the usual one above the News.
	listHeading string
}

func (m *Mail) newsHeading() string {
	if m.listHeading != "" {
		return m.listHeading
	}
	if m.beforeFirstMove {
		return m.language.T("mail.news.so-far")
	}
	return m.language.T("mail.news.since-move")
}

// Text is the mail's plain part.
func (m *Mail) Text() string {
	paragraphs := []string{m.Heading, m.Lead}
	if len(m.News) > 0 {
		paragraphs = append(paragraphs, m.labelled(m.newsHeading(), "- "+strings.Join(m.News, "\n- ")))
	}
	if m.Deadline != "" {
		paragraphs = append(paragraphs, m.Deadline)
	}
	paragraphs = append(paragraphs, m.labelled(m.Button, m.Link))
	if m.Code != "" {
		paragraphs = append(paragraphs, m.CodeLead, m.Code)
	}
	paragraphs = append(paragraphs, m.Caution, m.labelled(m.language.T("mail.frame.unsubscribe"), m.Unsubscribe))
	return strings.Join(paragraphs, "\n\n") + "\n"
}

func (m *Mail) labelled(label, lines string) string {
	return m.language.T("mail.frame.label", "Label", label) + "\n" + lines
}
