// Package bounce names the reasons for which an address is given up, and gives each its message.
package bounce

import (
	"strconv"
	"strings"

	"quarterdeck/internal/msg"
)

// A seat stores its reason in these words, so they never change. People read its Message.
const (
	NotASCII      = "the mail server takes only addresses in plain ASCII letters" // for programs
	Undeliverable = "it could not be delivered for four days"                     // for programs
	refusedWith   = "the mail server refused it with code "                       // for programs
)

// Refused is the reason for an address that the mail server refused with an SMTP code.
func Refused(code int) string { return refusedWith + strconv.Itoa(code) }

// Message gives a stored reason's message. One that an earlier version worded otherwise shows as it is.
func Message(reason string) msg.Msg {
	switch reason {
	case NotASCII:
		return msg.New("bounce.not-ascii")
	case Undeliverable:
		return msg.New("bounce.undeliverable")
	}
	if code, found := strings.CutPrefix(reason, refusedWith); found {
		return msg.New("bounce.refused", "Code", code)
	}
	return msg.Verbatim(reason)
}
