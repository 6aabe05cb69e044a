// Package secret makes the ids, tokens and chance that must not be guessed.
package secret

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"strings"
	"time"
)

// The alphabet is in byte order, and leaves out i, l, o and u.
const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"

const (
	minuteLength = 5
	// randomLength characters hold 100 bits.
	randomLength = 20
	// IDLength is the length of every ID.
	IDLength = minuteLength + randomLength
)

// Text is 100 random bits.
func Text() string {
	text := make([]byte, randomLength)
	rand.Read(text)
	return spell(text)
}

// spell writes five bits of each byte as a character, in its place.
func spell(text []byte) string {
	for i, b := range text {
		text[i] = alphabet[b%32]
	}
	return string(text)
}

// ID is the current minute and then 100 random bits. The minute keeps new rows
// side by side in every index, however large the database grows.
func ID() string {
	prefix := make([]byte, minuteLength)
	for i, minute := minuteLength-1, time.Now().Unix()/60; i >= 0; i, minute = i-1, minute/32 {
		prefix[i] = alphabet[minute%32]
	}
	return string(prefix) + Text()
}

// Derive makes an ID that follows from its parts, and does not give them away.
func Derive(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return spell(sum[:IDLength])
}

// ProfileID is the id of a new profile at an address, so that two made at once are one.
func ProfileID(address string) string { return Derive("profile", address) }

// IsID reports whether text has the form of an ID.
func IsID(text string) bool { return len(text) == IDLength && strings.Trim(text, alphabet) == "" }

// Equal compares a guess with a secret in constant time. Nothing equals an unset secret.
func Equal(guess, secret string) bool {
	return secret != "" && subtle.ConstantTimeCompare([]byte(guess), []byte(secret)) == 1
}

// CompareTimes orders two IDs by the minutes in which they were made.
func CompareTimes(a, b string) int { return strings.Compare(a[:minuteLength], b[:minuteLength]) }
