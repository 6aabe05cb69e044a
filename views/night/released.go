package night

// NightPlayer gives the field that Seat embeds the name that it was released with.
type NightPlayer = Player //nolint:revive // The name is the released one.
