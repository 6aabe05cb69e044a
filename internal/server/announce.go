package server

import (
	"context"
	"fmt"
	"io"

	"github.com/skip2/go-qrcode"
)

// announce tells the terminal where to go, now and whenever that changes. The
// changes have their own goroutine, since Windows holds up a console's output
// while any of its text is selected.
func announce(ctx context.Context, r *reach, out io.Writer) {
	told := r.directions()
	_, _ = io.WriteString(out, "Quarterdeck is ready. Open "+r.local+"\n"+told) // The server is of use even if nobody reads this.
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-r.changed:
			}
			if text := r.directions(); text != told {
				told = text
				_, _ = io.WriteString(out, text) // As above.
			}
		}
	}()
}

// directions says how other devices get in, if they may.
func (r *reach) directions() string {
	networks := r.Networks()
	switch {
	case r.fixed != "" && r.fixed != r.local && !r.everywhere:
		return "Other devices open " + r.fixed + "\n"
	case r.fixed != "" && r.fixed != r.local:
		return r.invitation(r.fixed, "")
	case !networks.Open:
		return ""
	case len(networks.Addresses) == 0:
		return "This computer is on no network. Other devices can reach it once it joins one.\n"
	case networks.InUse == "":
		return "Quarterdeck cannot listen on any of this computer's networks. It keeps trying.\n"
	}
	others := ""
	for _, address := range networks.Addresses {
		if address.URL != networks.InUse && !address.Blocked {
			others += fmt.Sprintf("On %s, they open %s\n", address.Interface, address.URL)
		}
	}
	return r.invitation(networks.InUse, others)
}

func (r *reach) invitation(address, others string) string {
	text := "Other devices open " + address + "\n"
	if code, err := qrcode.New(address, qrcode.Low); err == nil {
		text += code.ToSmallString(false)
	}
	return text + others + "If a phone cannot connect: put it on the same Wi-Fi, turn off its mobile data, and let\n" +
		"Quarterdeck through this computer's firewall. There is more at " + r.local + "/wifi\n"
}
