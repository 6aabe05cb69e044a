package night

// ConsolePath is the address of the host's page, or of one below it.
func (n *Night) ConsolePath(below string) string { return n.console().Below(below) }

// NightPlayer gives the field that Seat embeds the name that it was released with.
type NightPlayer = Player //nolint:revive // The name is the released one.
