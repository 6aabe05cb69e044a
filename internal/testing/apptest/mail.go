package apptest

import (
	"encoding/base64"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"regexp"
	"strings"
)

// Mail is a received mail, decoded.
type Mail struct {
	To, Subject string
	Header      mail.Header
	Text, HTML  string
	Picture     []byte
	// PictureID is the picture's Content-ID header.
	PictureID string
}

var mailedLink = regexp.MustCompile(`http\S+/(s|e|in)/\w+`)

// Link is the link to a seat, to a league's place or to sign in, in the plain text.
func (m *Mail) Link() string { return mailedLink.FindString(m.Text) }

func readMail(to string, raw io.Reader) (*Mail, error) {
	message, err := mail.ReadMessage(raw)
	if err != nil {
		return nil, err
	}
	m := &Mail{To: to, Header: message.Header}
	if m.Subject, err = new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject")); err != nil {
		return nil, err
	}
	return m, m.readPart(textproto.MIMEHeader(message.Header), message.Body)
}

func (m *Mail) readPart(header textproto.MIMEHeader, body io.Reader) error {
	kind, parameters, err := mime.ParseMediaType(header.Get("Content-Type"))
	if err != nil {
		return err
	}
	if strings.HasPrefix(kind, "multipart/") {
		return m.readParts(multipart.NewReader(body, parameters["boundary"]))
	}
	switch header.Get("Content-Transfer-Encoding") {
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	}
	content, err := io.ReadAll(body)
	switch kind {
	case "text/plain":
		m.Text = string(content)
	case "text/html":
		m.HTML = string(content)
	case "image/png":
		m.Picture, m.PictureID = content, header.Get("Content-Id")
	}
	return err
}

func (m *Mail) readParts(parts *multipart.Reader) error {
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = m.readPart(part.Header, part)
		}
		if err != nil {
			return err
		}
	}
}
