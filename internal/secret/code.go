package secret

import (
	"crypto/rand"
	"math/big"
	"strings"
)

// The alphabets of codes that people type.
const (
	// No letter or digit in Legible looks like another, and with no vowels a code spells nothing.
	Legible = "CDFHJKMNPRTWXY3479"
	Digits  = "0123456789"
)

// Code draws a code.
func Code(alphabet string, length int) string {
	code := make([]byte, length)
	for i := range code {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // The system's source cannot fail.
		code[i] = alphabet[n.Int64()]
	}
	return string(code)
}

// ReadCode forgives a typed code its letter case, spaces and dashes.
func ReadCode(typed string) string {
	return strings.ToUpper(strings.ReplaceAll(strings.Join(strings.Fields(typed), ""), "-", ""))
}

// IsCode reports whether text has the form of a code.
func IsCode(text, alphabet string, length int) bool {
	return len(text) == length && strings.Trim(text, alphabet) == ""
}
