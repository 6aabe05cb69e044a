package model

import (
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"

	"quarterdeck/internal/testing/apptest"
)

// push owes one to each subscribed browser that may play a seat.
func (w *world) push(s *seat) { w.calls = append(w.calls, s) }

// device is a subscription, whether or not it has ended, with the matches that its pushes must and may open.
type device struct {
	*apptest.PushDevice
	owed, allowed []string
}

// subscribe posts as the page's script does. It replaces the browser's last subscription.
func (r *run) subscribe(b *browser) bool {
	b.Open("/me/push")
	d, statuses := r.pushes.Device(), make([]int, 1+r.chance.IntN(2))
	var all sync.WaitGroup
	for i := range statuses {
		all.Go(func() { statuses[i] = b.PostPush(d.JSON).Status })
	}
	if all.Wait(); slices.ContainsFunc(statuses, func(status int) bool { return status != http.StatusNoContent }) {
		r.fail("subscribing was answered %v", statuses)
	}
	r.somebody(b)
	b.subscription, r.devices = d, append(r.devices, &device{PushDevice: d})
	return true
}

func (w *world) subscribed(p *person) []*browser {
	return where(w.browsers, func(b *browser) bool { return b.person == p && b.subscription != nil })
}

// unsubscribe removes one of a person's devices, from any of their browsers.
func (r *run) unsubscribe(b *browser) bool {
	subscribed := r.subscribed(b.person)
	if len(subscribed) == 0 {
		return false
	}
	other := pick(r, subscribed)
	r.note("  of %s", other.name)
	id := other.Open("/me/push").Value(`#devices li:contains("This device") [name=device]`, "value")
	r.claims(r.send(b, b.Open("/me/push").Form(`#devices [value="`+id+`"]`)), "That device gets no more notifications.", "That device is no longer on your list.")
	other.subscription = nil
	return true
}

// checkPushes waits for all that is owed, during a mail fault too, and allows nothing more.
func (r *run) checkPushes() {
	for _, d := range r.devices {
		for _, s := range r.calls {
			if !slices.ContainsFunc(r.browsers, func(b *browser) bool {
				return b.subscription == d.PushDevice && slices.Contains(b.person.held(s.match), s)
			}) {
				continue
			}
			if d.allowed = append(d.allowed, s.match.id); !s.match.over {
				d.owed = append(d.owed, s.match.id)
				r.counts["pushes"]++
			}
		}
		var got []string
		arrived := apptest.Poll(func() bool {
			got = each(d.Pushes(), func(push apptest.Push) string { return path.Base(push.URL) })
			return within(d.owed, got)
		})
		if !arrived || !within(got, d.allowed) {
			r.fail("a device was pushed %q, want %q and at most %q", got, d.owed, d.allowed)
		}
	}
	r.calls = nil
}

// within reports whether a list has each id at least as often as a part of it does.
func within(part, list []string) bool {
	return !slices.ContainsFunc(part, func(id string) bool {
		return strings.Count(strings.Join(part, " "), id) > strings.Count(strings.Join(list, " "), id)
	})
}

func (r *run) checkSubscriptions(b *browser, data download) {
	var got []string
	for _, row := range data.Push.Devices {
		got = append(got, row.Endpoint)
	}
	r.same(b.name+"'s subscriptions", got, each(r.subscribed(b.person), func(other *browser) string { return other.subscription.Endpoint }))
}
