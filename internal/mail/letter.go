package mail

import (
	"bytes"
	"encoding/base64"
	netmail "net/mail"
	"strings"
	"unicode/utf8"

	gomail "github.com/wneessen/go-mail"
)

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
	// Language is the tag of the language that it is worded in, if that is known.
	Language string
	// Picture is an optional PNG.
	Picture []byte
	// Thread lists the IDs that it follows, oldest first.
	Thread []string
	// Unsubscribe is the address of a one-click way to stop.
	Unsubscribe string
}

func (s *Server) message(letter *Letter) (*gomail.Msg, error) {
	message := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	if strings.Contains(s.from.Name, wordStart) {
		message.SetGenHeaderPreformatted(gomail.Header(gomail.HeaderFrom), literally(s.from.Name)+" <"+s.from.Address+">")
	} else {
		message.FromMailAddress(s.from)
	}
	message.AddToMailAddress(&netmail.Address{Address: letter.To})
	message.Subject(literally(letter.Subject))
	message.SetMessageIDWithValue(s.messageID(letter.ID))
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	if letter.Language != "" {
		message.SetGenHeader(gomail.HeaderContentLang, letter.Language)
	}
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

// wordStart opens an encoded word (RFC 2047), which a reader's program decodes.
const wordStart = "=?"

// literally keeps text that looks like an encoded word as it is, by encoding it.
// The libraries encode only what is not ASCII.
func literally(text string) string {
	if !strings.Contains(text, wordStart) {
		return text
	}
	const bytesInWord = 39 // With its header's name, a word then fits a line.
	var words []string
	for text != "" {
		end := min(len(text), bytesInWord)
		for end > 1 && end < len(text) && !utf8.RuneStart(text[end]) {
			end--
		}
		words, text = append(words, "=?utf-8?b?"+base64.StdEncoding.EncodeToString([]byte(text[:end]))+"?="), text[end:]
	}
	return strings.Join(words, " ")
}
