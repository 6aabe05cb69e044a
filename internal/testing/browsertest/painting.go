package browsertest

import "os"

// StopPainting spares Chromium the painting of a document that is only read or typed at,
// since it can no longer be tapped. Audits still see it, and so do shots when they are taken.
func (p *Page) StopPainting() {
	p.t.Helper()
	p.paint(os.Getenv("QUARTERDECK_SHOTS") != "")
}

func (p *Page) paint(on bool) {
	p.t.Helper()
	p.unpainted = !on
	p.must(p.eval(nil, call(`on => { document.documentElement.style.clipPath = on ? "" : "inset(50%)" }`, on)))
}
