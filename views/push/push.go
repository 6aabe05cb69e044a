// Package push draws the offer of notifications, and the page on which a person manages them.
package push

import (
	"slices"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/models"
)

// Setup is what a page's script needs to subscribe.
type Setup struct {
	// Key is the server's public key.
	Key string
	// ProfileID is who the browser was when the page was made.
	ProfileID string
}

// Settings is what the page shows.
type Settings struct {
	Setup
	TellBy     models.TellBy
	Devices    []Device
	MaxDevices int
	// Guest is set for a profile with no address, and TurnMailsStopped if its address takes no turn mail.
	Guest, TurnMailsStopped bool
	// Code signs another device in, if one has been made.
	Code     string
	CodeLeft time.Duration
	// Refusal and Done tell how the last form went.
	Refusal, Done string
}

// Device is one that is subscribed.
type Device struct {
	ID, Browser, Platform string
	Added                 time.Time
	// This is set for the one that shows the page.
	This bool
}

func (d Device) name() msg.Msg {
	if d.Browser == "" || d.Platform == "" {
		return msg.New("push.devices.unknown")
	}
	return msg.New("push.devices.name", "Browser", msg.New("push.browser."+d.Browser), "Platform", msg.New("push.platform."+d.Platform))
}

func (s Settings) subscribedHere() bool {
	return slices.ContainsFunc(s.Devices, func(device Device) bool { return device.This })
}
