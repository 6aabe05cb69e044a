package notice

// Push is all that a device is sent, for its service worker to show. A locked
// screen shows it too, so it holds no token and nothing of the position.
type Push struct {
	Title string `json:"title"`
	Body  string `json:"body"`
	// Link is the path of the match's plain page.
	Link     string `json:"url"`
	Icon     string `json:"icon"`
	Language string `json:"lang"`
}
