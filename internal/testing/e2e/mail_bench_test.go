package e2e

import (
	"strconv"
	"testing"
	"time"

	"quarterdeck/internal/testing/apptest"
)

// BenchmarkOutbox queues 10,000 invitations during an outage, each from a match
// and with a board of its own, and times their delivery over STARTTLS after a restart.
func BenchmarkOutbox(b *testing.B) {
	const mails, makers = 10_000, 20
	for b.Loop() {
		p := startPostal(b, "--rate-limit", "off")
		p.office.Keep = 0
		p.office.Shut()
		together(makers, func(maker int) {
			api := p.API()
			for i := range mails / makers {
				guest := apptest.Seat{Name: "Bob", Email: "bob" + strconv.Itoa(maker*mails+i) + "@example.org"}
				api.Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, guest}})
			}
		})
		p.Kill()
		p.office.Open()
		start := time.Now()
		p.Restart()
		for tenth := 1; tenth <= 10; tenth++ {
			apptest.Eventually(b, "the next thousand mails", func() bool { return p.office.Count() >= tenth*mails/10 })
			if tenth%2 == 0 {
				b.ReportMetric(residentMB(b, p.Server), "MB-after-"+strconv.Itoa(tenth*mails/10))
			}
		}
		b.ReportMetric(time.Since(start).Seconds(), "seconds")
	}
	b.ReportMetric(0, "ns/op")
}
