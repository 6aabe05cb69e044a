// Package address reads e-mail addresses as people paste them.
package address

import (
	"errors"
	"fmt"
	"net/mail"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/net/idna"
)

const maxLength = 254

// Quoted local parts are legal, but no provider hands them out.
var plainLocalPart = regexp.MustCompile("^[\\pL\\pN!#$%&'*+/=?^_`{|}~.-]+$")

// Parse reads "ann@example.org" or "Ann <Ann@Example.org>". The address comes
// back in lower case, and the name is empty if there was none.
func Parse(text string) (address, name string, err error) {
	if strings.ContainsAny(text, "\r\n") {
		return "", "", errors.New("the address holds a line break")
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
			return "", "", fmt.Errorf("%q and %q are two; give one address", name, text)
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
		return "", errors.New("the address is empty")
	case len(text) > maxLength:
		return "", fmt.Errorf("the address is longer than %d characters", maxLength)
	case !found:
		return "", fmt.Errorf("the address %q has no @", text)
	case strings.Contains(domain, "@"):
		return "", fmt.Errorf("%q has more than one @; give one address", text)
	case strings.Contains(text, " "):
		return "", fmt.Errorf("the address %q has a space in it", text)
	// Some mail programs would decode "=?", and show another address.
	case !plainLocalPart.MatchString(local) || strings.Contains(local, "=?"):
		return "", fmt.Errorf("the address %q needs a plain name before its @", text)
	}
	domain, err := idna.Lookup.ToASCII(domain)
	if err != nil || (!strings.Contains(domain, ".") && domain != "localhost") {
		return "", fmt.Errorf("the address %q needs a domain after its @, such as example.org", text)
	}
	if _, err := mail.ParseAddress(local + "@" + domain); err != nil {
		return "", fmt.Errorf("the address %q has a dot out of place", text)
	}
	return local + "@" + domain, nil
}
