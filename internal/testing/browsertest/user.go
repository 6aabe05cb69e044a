package browsertest

import (
	"errors"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"

	"quarterdeck/internal/testing/needs"
)

// Device is a screen and its owner's settings.
type Device struct {
	Width, Height int
	Touch         bool
	Dark          bool
	NoScripts     bool
	// Motion lets animations run. Without it the user prefers reduced motion,
	// which spares a long match from waiting for each one.
	Motion bool
	// Tabs lets the user open more of them, and hides those behind. It costs time.
	Tabs bool
}

// The screens that every page must suit.
var (
	Phone  = Device{Width: 360, Height: 640, Touch: true}
	Laptop = Device{Width: 1366, Height: 768}
	// Zoomed is a 1280 × 720 window at 200%.
	Zoomed = Device{Width: 640, Height: 360}
)

// InDark is the device with a dark theme.
func (d Device) InDark() Device { d.Dark = true; return d }

// WithoutScripts is the device with scripts off.
func (d Device) WithoutScripts() Device { d.NoScripts = true; return d }

// WithMotion is the device with animations on.
func (d Device) WithMotion() Device { d.Motion = true; return d }

// WithTabs is the device with a browser that has tabs.
func (d Device) WithTabs() Device { d.Tabs = true; return d }

// Open loads a page as a new user, who shares no cookies or cache with any other.
func Open(t testing.TB, device Device, address string) *Page {
	t.Helper()
	needs.Program(t, "Chromium")
	browser, err := buildFor(device).shared()
	if err != nil {
		t.Fatal(err)
	}
	user, err := browser.Incognito()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = user.Close() }) // What is left goes with Chromium, at the end of the run.
	return openTab(t, user, device, address)
}

// NewTab loads a page in another tab of the same user, and brings it to the front.
func (p *Page) NewTab(address string) *Page {
	p.t.Helper()
	if !p.device.Tabs {
		p.t.Fatal("a second tab needs a device WithTabs")
	}
	return openTab(p.t, p.user, p.device, address)
}

func openTab(t testing.TB, user *rod.Browser, device Device, address string) *Page {
	t.Helper()
	tab, err := user.Page(proto.TargetCreateTarget{})
	if err != nil {
		t.Fatal(err)
	}
	p := &Page{Rod: tab, t: t, user: user}
	p.driver = chromiumTab{p}
	p.watch()
	p.Use(device)
	p.Go(address)
	return p
}

// Use changes the page's device.
func (p *Page) Use(device Device) {
	p.t.Helper()
	p.device = device
	scheme, motion := "light", "reduce"
	if device.Dark {
		scheme = "dark"
	}
	if device.Motion {
		motion = "no-preference"
	}
	tab := p.tab()
	p.must(errors.Join(
		proto.EmulationSetDeviceMetricsOverride{Width: device.Width, Height: device.Height, DeviceScaleFactor: 1, Mobile: device.Touch}.Call(tab),
		proto.EmulationSetTouchEmulationEnabled{Enabled: device.Touch}.Call(tab),
		proto.EmulationSetScriptExecutionDisabled{Value: device.NoScripts}.Call(tab),
		proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{
			{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion},
		}}.Call(tab),
	))
}
