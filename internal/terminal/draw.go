package terminal

import (
	"fmt"
	"os"

	"golang.org/x/term"

	"bgisnake/bgi/window"
)

func (t *Terminal) measure() {
	var err error
	if t.columns, t.rows, err = term.GetSize(int(os.Stdout.Fd())); err != nil || t.columns == 0 {
		t.columns, t.rows = 80, 24 // a serial line does not know its size
	}
}

func (t *Terminal) tooSmall() bool { return t.columns < minColumns || t.rows < minRows }

// redraw starts from a blank screen, after something else may have drawn on it.
// It stops the clock on the way, so that the player gets a whole move to look.
func (t *Terminal) redraw() {
	t.measure()
	t.shown = [minRows]string{}
	os.Stdout.WriteString(clearScreen)
	t.pending = append(t.pending, window.Event{Kind: window.FocusLost})
	if t.tooSmall() {
		fmt.Printf("\x1b[HThe terminal is too small; the game needs %dx%d.", minColumns, minRows)
		return
	}
	t.pending = append(t.pending, window.Event{Kind: window.FocusGained})
	t.draw()
}

// draw overwrites the lines that have changed, in one write. Nothing is blanked first, so nothing flickers.
func (t *Terminal) draw() {
	if t.tooSmall() {
		return
	}
	var out []byte
	for row, line := range t.wanted {
		line = line[:min(len(line), t.columns)]
		if line != t.shown[row] {
			out = fmt.Appendf(out, "\x1b[%d;1H%-*s", row+1, len(t.shown[row]), line)
			t.shown[row] = line
		}
	}
	if len(out) > 0 {
		os.Stdout.Write(out)
	}
}
