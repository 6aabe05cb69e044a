// Package address reads e-mail addresses as people paste them.
package address

import (
	"net/mail"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/idna"

	"quarterdeck/internal/msg"
)

const maxLength = 254

// Quoted local parts are legal, but no provider hands them out.
var plainLocalPart = regexp.MustCompile("^[\\pL\\pN!#$%&'*+/=?^_`{|}~.-]+$")

// Parse reads "ann@example.org" or "Ann <Ann@Example.org>". The address comes
// back in lower case, and the name is empty if there was none.
func Parse(text string) (address, name string, err error) {
	if strings.ContainsAny(text, "\r\n") {
		return "", "", msg.Error("address.line-break")
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == '\u200b' || r == '\ufeff':
			return -1
		}
		return r
	}, text)
	text = strings.Trim(text, " ,;")
	if open := strings.LastIndexByte(text, '<'); open >= 0 && strings.HasSuffix(text, ">") && strings.Count(text, "<") == 1 {
		name, text = strings.Trim(text[:open], ` "'`), strings.TrimSpace(text[open+1:len(text)-1])
	}
	if strings.Contains(name, "@") {
		if !strings.EqualFold(name, text) {
			return "", "", msg.Error("address.two-addresses", "First", strconv.Quote(name), "Second", strconv.Quote(text))
		}
		name = "" // Names are shown to other players, and addresses never are.
	}
	address, err = check(strings.TrimPrefix(strings.ToLower(text), "mailto:"))
	return address, name, err
}

func check(text string) (string, error) {
	local, domain, found := strings.Cut(text, "@")
	switch {
	case text == "":
		return "", msg.Error("address.empty")
	case len(text) > maxLength:
		return "", msg.Error("address.too-long", "Count", maxLength)
	case !found:
		return "", msg.Error("address.no-at", "Address", strconv.Quote(text))
	case strings.Contains(domain, "@"):
		return "", msg.Error("address.two-ats", "Address", strconv.Quote(text))
	case strings.Contains(text, " "):
		return "", msg.Error("address.space", "Address", strconv.Quote(text))
	// Some mail programs would decode "=?", and show another address.
	case !plainLocalPart.MatchString(local) || strings.Contains(local, "=?"):
		return "", msg.Error("address.no-name", "Address", strconv.Quote(text))
	}
	domain, err := idna.Lookup.ToASCII(domain)
	if err != nil || (!strings.Contains(domain, ".") && domain != "localhost") {
		return "", msg.Error("address.no-domain", "Address", strconv.Quote(text))
	}
	if _, err := mail.ParseAddress(local + "@" + domain); err != nil {
		return "", msg.Error("address.dot", "Address", strconv.Quote(text))
	}
	return local + "@" + domain, nil
}
