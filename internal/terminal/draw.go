package terminal

import (
	"fmt"
	"image"
	"os"
	"strings"

	"golang.org/x/term"

	"bgisnake/bgi"
	"bgisnake/bgi/window"
	"bgisnake/internal/screen"
)

const usualRows = 24

func (t *Terminal) measure() {
	var err error
	t.columns, t.rows, err = term.GetSize(int(os.Stdout.Fd()))
	if err != nil || t.columns == 0 {
		t.columns, t.rows = 80, usualRows // a serial line does not know its size
	}
}

func (t *Terminal) tooSmall() bool { return t.columns < t.least.X || t.rows < t.least.Y }

// followSize starts afresh when the video mode has changed the number of cells.
// A program that has asked for more rows than usual needs a terminal that has them.
func (t *Terminal) followSize(s *screen.Screen) {
	const usualGlyphHeight = 16
	size, old := s.Size(), t.screenSize
	t.screenSize = size
	if size == old || t.decoder.use != ForProgram {
		return
	}
	wasTooSmall := t.tooSmall()
	t.least.Y = usualRows
	if s.GlyphHeight() < usualGlyphHeight && size.Y > usualRows+1 {
		t.least.Y = size.Y
	}
	hasShrunk := size.X < old.X || size.Y < old.Y
	if hasShrunk || wasTooSmall || t.tooSmall() {
		t.redraw()
	}
}

// redraw starts from a blank screen, after something else may have drawn on it.
// It stops the clock on the way, so that the player gets a whole move to look.
func (t *Terminal) redraw() {
	t.measure()
	t.shown = make([]string, len(t.shown))
	t.cursorCode = ""
	os.Stdout.WriteString(clearScreen)
	t.pending = append(t.pending, window.Event{Kind: window.FocusLost})
	if t.tooSmall() {
		fmt.Printf("\x1b[HThe terminal is too small; the game needs %dx%d.", t.least.X, t.least.Y)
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
	for row, line := range t.wanted[:min(len(t.wanted), t.rows)] {
		if line != t.shown[row] {
			out = fmt.Appendf(out, "\x1b[%d;1H%s", row+1, line)
			if row >= t.needs.Y {
				out = append(out, "\x1b[K"...)
			}
			t.shown[row] = line
		}
	}
	code := "\x1b[?25l"
	if t.cursorShown && t.decoder.use == ForProgram {
		code = fmt.Sprintf("\x1b[%d;%dH\x1b[?25h", t.cursor.Y+1, t.cursor.X+1)
	}
	if len(out) > 0 || code != t.cursorCode {
		t.cursorCode = code
		os.Stdout.Write(append(out, code...))
	}
}

// format returns a row of the screen. Normal cells keep the terminal's own colours.
func (t *Terminal) format(s *screen.Screen, row int) string {
	if row >= s.Size().Y {
		return ""
	}
	var line strings.Builder
	attribute := screen.Normal
	for column := range min(t.needs.X, s.Size().X, t.columns) {
		cell := s.Cell(image.Pt(column, row))
		if cell.Attribute != attribute {
			attribute = cell.Attribute
			if attribute == screen.Normal {
				line.WriteString(plainColors)
			} else {
				fmt.Fprintf(&line, "\x1b[%d;%dm", 30+ansiColor(attribute.Ink()), 40+ansiColor(s.Paper(attribute)))
			}
		}
		text := cell.Char.String()
		line.WriteString(text)
		if cell.Char > 0xff && text != "" {
			// Terminals disagree on the width of signs such as the black square.
			fmt.Fprintf(&line, " \x1b[%dG", column+3)
		}
	}
	if attribute != screen.Normal {
		line.WriteString(plainColors)
	}
	return line.String()
}

const (
	plainColors = "\x1b[0m"
	bold        = "\x1b[1m"
)

// ansiColor returns a colour's offset from ANSI's black, which has red and blue the other way round.
func ansiColor(c bgi.Color) int { return int(c&1<<2|c&2|c&4>>2) + 60*int(c>>3) }
