package server

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	nightview "quarterdeck/views/night"
)

// lookEvery is how often the networks are listed. No portable call announces a change.
const lookEvery = 2 * time.Second

// reach is where the server can be reached now. Once it is open, it follows the computer's networks.
type reach struct {
	place
	machine Machine
	// shown is read for every page, so it takes no lock.
	shown atomic.Pointer[nightview.Networks]
	// changed wakes whoever tells the terminal.
	changed chan struct{}

	mu       sync.Mutex
	doors    *doors
	opened   bool
	networks []Network
	chosen   Network
}

func newReach(at place, machine Machine, web *http.Server) *reach {
	r := &reach{place: at, machine: machine, changed: make(chan struct{}, 1)}
	r.doors = &doors{machine: machine, port: at.port, web: web, listeners: map[netip.Addr]net.Listener{}}
	r.shown.Store(&nightview.Networks{})
	return r
}

// Networks is what the Wi-Fi page shows.
func (r *reach) Networks() nightview.Networks { return *r.shown.Load() }

func (r *reach) baseURL() string { return cmp.Or(r.fixed, r.Networks().InUse, r.local) }

// open lets every network in, now and as it appears. Pages that are open on loopback never notice.
func (r *reach) open() {
	r.mu.Lock()
	r.opened = true
	r.mu.Unlock()
	r.look()
}

// Choose makes links use one of the addresses. It reports false if that is not on offer.
func (r *reach) Choose(address string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	usable := r.usable()
	i := slices.IndexFunc(usable, func(n Network) bool { return r.urlOf(n) == address })
	if i >= 0 {
		r.chosen = usable[i]
		r.publish()
	}
	return i >= 0
}

func (r *reach) follow(ctx context.Context) {
	for ticks := time.Tick(lookEvery); ctx.Err() == nil; <-ticks {
		r.look()
	}
}

func (r *reach) look() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.opened {
		return
	}
	// A list that cannot be read is no reason to shut out those who are playing.
	if networks, err := r.machine.Networks(); err == nil {
		r.networks = likeliestFirst(networks)
	} else if !r.Networks().Open {
		slog.Error("listing the networks", "error", err)
	}
	if !r.everywhere {
		r.doors.keepTo(r.networks)
	}
	r.publish()
}

func (r *reach) publish() {
	now := nightview.Networks{Open: true, InUse: r.inUse()}
	for _, n := range r.networks {
		now.Addresses = append(now.Addresses, nightview.NetworkAddress{URL: r.urlOf(n), Interface: n.Interface.Name, Kind: n.kind(), Blocked: r.doors.blocked(n)})
	}
	if before := r.shown.Swap(&now); before.Version() != now.Version() {
		select {
		case r.changed <- struct{}{}:
		default:
		}
	}
}

// inUse is the chosen address, or the one that its interface has now, or else the likeliest.
func (r *reach) inUse() string {
	usable := r.usable()
	if len(usable) == 0 {
		return ""
	}
	i := slices.IndexFunc(usable, r.chosen.sameAddress)
	if i < 0 {
		i = max(0, slices.IndexFunc(usable, r.chosen.sameInterface))
	}
	return r.urlOf(usable[i])
}

func (r *reach) usable() []Network {
	return slices.DeleteFunc(slices.Clone(r.networks), r.doors.blocked)
}

func (r *reach) urlOf(n Network) string { return httpURL(n.IP.String(), r.port) }
