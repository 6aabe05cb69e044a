package browsertest

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-rod/rod/lib/proto"
)

// observed is what a page did that no element shows.
type observed struct {
	mu        sync.Mutex
	faults    []string
	forgiven  []string
	transfers map[proto.NetworkRequestID]*Transfer
}

// Transfer is one request.
type Transfer struct {
	URL    string
	Script bool
	// Bytes is what crossed the network: headers and compressed body.
	Bytes int
}

// Forgive lets console errors that hold any of these texts pass, for a test that
// causes them on purpose.
func (p *Page) Forgive(texts ...string) {
	p.seen.with(func() { p.seen.forgiven = append(p.seen.forgiven, texts...) })
}

// Transfers lists the requests that have brought the tab anything.
func (p *Page) Transfers() (list []Transfer) {
	p.seen.with(func() {
		for _, transfer := range p.seen.transfers {
			if transfer.Bytes > 0 {
				list = append(list, *transfer)
			}
		}
	})
	return list
}

func (o *observed) with(do func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	do()
}

func (o *observed) fault(format string, args ...any) {
	o.with(func() { o.faults = append(o.faults, fmt.Sprintf(format, args...)) })
}

func (p *Page) watch() {
	seen := &p.seen
	seen.transfers = map[proto.NetworkRequestID]*Transfer{}
	watching, stop := context.WithCancel(context.Background())
	go p.Rod.Context(watching).EachEvent(seen.onException, seen.onConsole, seen.onLog, seen.onRequest, seen.onData, seen.onFinish)()
	p.t.Cleanup(stop)
	p.judgeAtEnd()
}

// shotsOfFailures tells apart the pages of one test.
var shotsOfFailures atomic.Int32

// judgeAtEnd fails the test for the page's faults, before its browser is closed.
func (p *Page) judgeAtEnd() {
	seen := &p.seen
	p.t.Cleanup(func() {
		seen.with(func() {
			for _, fault := range slices.Compact(seen.faults) {
				if !slices.ContainsFunc(seen.forgiven, func(text string) bool { return strings.Contains(fault, text) }) {
					p.t.Errorf("in the browser: %s", fault)
				}
			}
		})
		if p.t.Failed() {
			if err := p.saveShot(fmt.Sprintf("failed-%s-%d", p.t.Name(), shotsOfFailures.Add(1))); err != nil {
				p.t.Logf("no screenshot: %v", err)
			}
		}
	})
}

func (o *observed) onException(e *proto.RuntimeExceptionThrown) {
	o.fault("uncaught %v", scriptError(e.ExceptionDetails))
}

func (o *observed) onConsole(e *proto.RuntimeConsoleAPICalled) {
	if e.Type != proto.RuntimeConsoleAPICalledTypeError {
		return
	}
	var words []string
	for _, arg := range e.Args {
		words = append(words, arg.Value.Str()+" "+arg.Description)
	}
	o.fault("console.error: %s", strings.Join(words, " "))
}

// onLog hears of failed requests and breaches of the content security policy.
func (o *observed) onLog(e *proto.LogEntryAdded) {
	if e.Entry.Level == proto.LogLogEntryLevelError {
		o.fault("%s (%s)", e.Entry.Text, e.Entry.URL)
	}
}

func (o *observed) onRequest(e *proto.NetworkRequestWillBeSent) {
	address, err := url.Parse(e.Request.URL)
	switch {
	case strings.HasPrefix(e.Request.URL, "data:"): // It has no host, and need not be a URL that Go reads.
	case err != nil:
		o.fault("a request to an unknown host: %v", err)
	case !slices.Contains([]string{"", "127.0.0.1", PlainHost}, address.Hostname()):
		o.fault("a request to another host: %s", address)
	}
	o.with(func() {
		o.transfers[e.RequestID] = &Transfer{URL: e.Request.URL, Script: e.Type == proto.NetworkResourceTypeScript}
	})
}

// onData counts a stream, which never finishes.
func (o *observed) onData(e *proto.NetworkDataReceived) {
	o.with(func() {
		if transfer := o.transfers[e.RequestID]; transfer != nil {
			transfer.Bytes += e.EncodedDataLength
		}
	})
}

func (o *observed) onFinish(e *proto.NetworkLoadingFinished) {
	o.with(func() {
		if transfer := o.transfers[e.RequestID]; transfer != nil {
			transfer.Bytes = int(e.EncodedDataLength)
		}
	})
}
