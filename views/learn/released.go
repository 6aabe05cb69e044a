package learn

import "net/url"

// Path is the place's address, ending in one parameter unless the key is "".
func (p Place) Path(key, value string) string {
	if key == "" {
		return p.Address()
	}
	separator := "?"
	if p.MatchID != "" {
		separator = "&"
	}
	return p.Address() + separator + key + "=" + url.QueryEscape(value)
}
