package match

// Path is Href for the end of an address, such as "/log".
func (v *View) Path(suffix string) string { return v.Href(v.Paths().Below(suffix)) }
