package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"bgisnake/internal/recording"
)

// A progressBar is on standard error, if that is a terminal and the work is long. Any goroutine may move it.
type progressBar struct {
	games   int
	enabled bool

	drawing sync.Mutex
	due     time.Time
	width   int // of what is on the screen
}

func newProgressBar(games int) *progressBar {
	const quietTime = time.Second / 2
	return &progressBar{games: games, enabled: term.IsTerminal(int(os.Stderr.Fd())), due: time.Now().Add(quietTime)}
}

func (b *progressBar) show(done int, step recording.Step) {
	if b.enabled {
		b.draw(float64(done)/float64(b.games), fmt.Sprintf("%d/%d games, step %d", done, b.games, step))
	}
}

func (b *progressBar) showExploring(share float64) {
	if b.enabled {
		b.draw(share, "exploring")
	}
}

func (b *progressBar) draw(share float64, text string) {
	const cells = 30
	b.drawing.Lock()
	defer b.drawing.Unlock()
	if time.Now().Before(b.due) {
		return
	}
	b.due = time.Now().Add(time.Second / 10)
	line := fmt.Sprintf("[%-*s] %s", cells, strings.Repeat("#", int(cells*share)), text)
	b.width = max(b.width, len(line))
	fmt.Fprintf(os.Stderr, "\r%-*s", b.width, line)
}

func (b *progressBar) erase() {
	b.drawing.Lock()
	defer b.drawing.Unlock()
	if b.width > 0 {
		fmt.Fprint(os.Stderr, "\r", strings.Repeat(" ", b.width), "\r")
		b.width = 0
	}
}
