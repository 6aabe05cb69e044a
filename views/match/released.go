package match

// Path is Href for the end of an address, such as "/log".
func (v *View) Path(suffix string) string { return v.Href(v.Paths().Below(suffix)) }

// addressed says "your ship" for the viewer's name's, which a board with no catalogue leaves to its page.
func (v *View) addressed(prompt string) string {
	if v.Board.Messages == nil {
		return v.Yours(prompt)
	}
	return prompt
}
