package cli

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"bgisnake/internal/recording"
)

// A progressBar counts games on standard error, if that is a terminal and the run is long.
type progressBar struct {
	total   int
	enabled bool
	due     time.Time
	width   int // of what is on the screen
}

func newProgressBar(total int) *progressBar {
	return &progressBar{total: total, enabled: term.IsTerminal(int(os.Stderr.Fd())), due: time.Now().Add(time.Second / 2)}
}

func (b *progressBar) show(done int, step recording.Step) {
	const cells = 30
	if !b.enabled || time.Now().Before(b.due) {
		return
	}
	b.due = time.Now().Add(time.Second / 10)
	line := fmt.Sprintf("[%-*s] %d/%d games, step %-5d", cells, strings.Repeat("#", cells*done/b.total), done, b.total, step)
	b.width = max(b.width, len(line))
	fmt.Fprint(os.Stderr, "\r", line)
}

func (b *progressBar) erase() {
	if b.width > 0 {
		fmt.Fprint(os.Stderr, "\r", strings.Repeat(" ", b.width), "\r")
		b.width = 0
	}
}
