package roster

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"quarterdeck/internal/msg"
)

var (
	errNotText = msg.Error("roster.not-text")

	lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\f", "\n", "\v", "\n", "\ufeff", "")
	// otherFormat starts a file that is text but no list, such as the web page that some systems save as .xls.
	otherFormat = regexp.MustCompile(`(?i)^\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table|meta|head)\b|BEGIN:VCARD|\[?\s*\{\s*"|\[\s*")`)
)

// decode gives a file's text. For one that is not Unicode it also gives the encodings that could be meant.
func decode(file []byte, name string) (text string, choices Choices, err error) {
	var named encoding.Encoding
	if name != "" {
		if named = encodingNamed(name); named == nil {
			return "", nil, msg.Error("roster.unknown-encoding", "Name", msg.Quote(name, 40))
		}
	}
	used := unicodeOf(file, named)
	if used == nil {
		if otherFormat.Match(file) {
			return "", nil, errNotText
		}
		guesses := guessEncodings(file)
		if used = named; used == nil {
			used = surest(guesses, file)
		}
		guesses = inOfferedOrder(guesses, used)
		if choices = encodingChoices(guesses, used, name); used == nil {
			return "", choices, msg.Error("roster.encoding-unclear", "Encodings", msg.Or(likelyNames(guesses)))
		}
	}
	decoded, err := used.NewDecoder().Bytes(file)
	text = lineEndings.Replace(string(bytes.TrimRight(decoded, "\x00")))
	switch {
	case err != nil || strings.ContainsRune(text, 0) || otherFormat.MatchString(text):
		return "", nil, errNotText
	case strings.ContainsRune(text, utf8.RuneError):
		return "", choices, msg.Error("roster.damaged-letters")
	}
	return text, choices, nil
}

// encodingNamed knows the names that browsers do, and two from DOS. It gives nil for any other.
func encodingNamed(name string) encoding.Encoding {
	switch strings.ToLower(name) {
	case "ibm850", "cp850":
		return charmap.CodePage850
	case "ibm852", "cp852":
		return charmap.CodePage852
	case "mac-roman", "macroman":
		return charmap.Macintosh
	}
	if found, err := htmlindex.Get(name); err == nil && found != encoding.Replacement {
		return found
	}
	return nil
}

// unicodeOf gives the form of Unicode that a file shows itself to be in, or nil.
func unicodeOf(file []byte, named encoding.Encoding) encoding.Encoding {
	// Without a mark, UTF-16 shows itself by the zero half of each plain character.
	var zeros [2]int
	for i, b := range bytes.TrimRight(file, "\x00") {
		if b == 0 {
			zeros[i%2]++
		}
	}
	// A few letters of two bytes each can be UTF-8 by chance, and letters of one byte hardly ever.
	_, oneByte := named.(*charmap.Charmap)
	switch {
	case bytes.HasPrefix(file, []byte{0xff, 0xfe}) || bytes.HasPrefix(file, []byte{0xfe, 0xff}) || zeros[1] > zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zeros[0] > 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(file, []byte("\ufeff")) || utf8.Valid(file) && (named == nil || oneByte):
		return unicode.UTF8
	}
	return nil
}
