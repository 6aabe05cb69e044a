package bounce

import (
	"testing"

	"quarterdeck/internal/msg"
)

func TestEachStoredReasonHasAMessageThatSaysTheSame(t *testing.T) {
	for _, reason := range []string{NotASCII, Undeliverable, Refused(550)} {
		if says := Message(reason); says.String() != reason || msg.Pseudo.Text(says) == reason {
			t.Errorf("%q reads %q, and in en-XA %q", reason, says, msg.Pseudo.Text(says))
		}
	}
	if got := msg.Pseudo.Text(Message("no such user")); got != "no such user" {
		t.Errorf("an unknown reason reads %q", got)
	}
}
