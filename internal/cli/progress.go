package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

const (
	barWidth = 30
	barPause = 100 * time.Millisecond
)

// progressBar redraws one line. It uses no escape codes, which older Windows
// consoles would print.
type progressBar struct {
	to     io.Writer
	total  int
	drawn  time.Time
	length int
}

// terminalOnly discards what would only clutter a pipe or a file.
func terminalOnly(w io.Writer) io.Writer {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return w
	}
	return io.Discard
}

func (b *progressBar) show(done int) {
	if time.Since(b.drawn) < barPause {
		return
	}
	line := fmt.Sprintf("[%-*s] %d/%d", barWidth, strings.Repeat("#", barWidth*done/b.total), done, b.total)
	b.drawn, b.length = time.Now(), len(line)
	_, _ = io.WriteString(b.to, "\r"+line) // The work goes on without its bar.
}

func (b *progressBar) erase() {
	if b.length > 0 {
		_, _ = fmt.Fprintf(b.to, "\r%*s\r", b.length, "") // As in show.
	}
}
