package model

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/internal/testing/seed"
)

var (
	runs   = flag.Int("runs", 2, "how many runs to make, each with a seed of its own")
	length = flag.Int("steps", 150, "how many steps each run takes")
)

func TestMain(m *testing.M) { apptest.Main(m) }

func TestPeopleDevicesAndFaultsAgreeWithTheModel(t *testing.T) { runAll(t, *runs) }

func TestPeopleDevicesAndFaultsAgreeWithTheModelOnPostgres(t *testing.T) {
	apptest.UsePostgres(t)
	runAll(t, (*runs+1)/2)
}

func runAll(t *testing.T, runs int) {
	needs.Time(t)
	t.Parallel()
	for i := range runs {
		t.Run(fmt.Sprint("run ", i+1), func(t *testing.T) {
			t.Parallel()
			start(t).walk()
		})
	}
}

// run is one walk: a server, the model of it, and the steps so far.
type run struct {
	world
	t      *testing.T
	chance *rand.Rand
	server *apptest.Server
	api    *apptest.API
	office *apptest.PostOffice
	fault  apptest.MailFault
	pushes *apptest.PushService
	// owner is nil until a step needs the console.
	owner *browser

	names      int
	recoveries []string
	read       map[*apptest.Mail]bool
	// perhaps holds the mails that may arrive, and need not.
	perhaps []owed
	devices []*device
	puzzle  string
	// touched holds the matches to look at after this step.
	touched []*match
	log     []string
	counts  map[string]int
}

func start(t *testing.T) *run {
	r := &run{t: t, chance: seed.Rand(t), read: map[*apptest.Mail]bool{}, counts: map[string]int{}}
	r.office = apptest.StartPostOffice(t)
	r.pushes, r.blocks = apptest.StartPushService(t), map[block]string{}
	r.server = apptest.Start(t, append(r.office.Flags(), "--push-origin", r.pushes.URL, "--rate-limit", "off")...)
	r.api = r.server.API()
	for _, name := range strings.Fields("laptop phone tablet desktop") {
		r.browsers = append(r.browsers, &browser{Visitor: r.server.Visitor(), name: name, shown: map[string]string{}})
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the last steps were:\n%s", strings.Join(r.log[max(len(r.log)-40, 0):], "\n"))
		}
	})
	return r
}

func (r *run) walk() {
	var weighted []step
	for _, s := range slices.Concat(steps, stepsOpenToTheBanned) {
		for range s.weight {
			weighted = append(weighted, s)
		}
	}
	for taken := 0; taken < *length; {
		s, b, logged := pick(r, weighted), pick(r, r.browsers), len(r.log)
		r.note("%d. %s: %s", taken+1, b.name, s.name)
		if (b.person.isBanned() && !s.openToTheBanned()) || !s.do(r, b) {
			r.log = r.log[:logged]
			continue
		}
		taken++
		r.counts[s.name]++
		r.check()
	}
	r.checkAll()
	r.t.Log(r.counts)
}

// checkAll lets all mail go, and then looks at every match and page.
func (r *run) checkAll() {
	if r.fault != apptest.NoMailFault {
		r.endFault(true)
	}
	r.server.AwaitEmptyOutbox()
	r.touched = slices.Clone(r.matches)
	for _, b := range r.browsers {
		clear(b.shown)
	}
	r.check()
}

func pick[T any](r *run, choices []T) T { return choices[r.chance.IntN(len(choices))] }

func (r *run) note(format string, args ...any) { r.log = append(r.log, fmt.Sprintf(format, args...)) }

func (r *run) fail(format string, args ...any) {
	r.t.Helper()
	r.t.Fatalf(format, args...)
}
