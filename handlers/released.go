package handlers

// The server no longer calls what is in this file. It is kept for the programs that do.

// Desk is WifiSwitch.
type Desk = WifiSwitch

// NewDesk is NewWifiSwitch.
func NewDesk(open func() error) *Desk { return NewWifiSwitch(open) }
