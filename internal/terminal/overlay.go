package terminal

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"

	"bgisnake/bgi"
	"bgisnake/internal/diagram"
	"bgisnake/internal/screen"
	"bgisnake/internal/ui"
)

// Overlay returns the diagram's switch.
func (t *Terminal) Overlay() *ui.Overlay { return &t.overlay }

// A cell of the map with the diagram on it has room for three digits.
const (
	wideCell = 4
	wideMap  = wideCell * diagram.MapSize
)

// layOverMap replaces the lines of the console game's map by wider ones, if the diagram is on.
func (t *Terminal) layOverMap(s *screen.Screen) {
	deque, isOn := t.overlay.Diagram().(diagram.Deque)
	if isOn != t.showsOverlay { // the lines change their length
		t.showsOverlay = isOn
		clear(t.shown)
		os.Stdout.WriteString(clearScreen)
	}
	switch {
	case !isOn:
	case t.columns < wideMap:
		t.wanted[diagram.MapSize] = fmt.Sprintf("V needs %d cols", wideMap)
	default:
		for y := range diagram.MapSize {
			t.wanted[y] = formatDequeRow(s, deque, y)
		}
		t.wanted[diagram.MapSize] += dequeLegend
	}
}

const touchedColor = bgi.Magenta

var dequeLegend = colored(" head, place 0 ", bgi.Red) + " " + colored(" tail ", bgi.Cyan) + " " +
	colored(" popped ", touchedColor)

func formatDequeRow(s *screen.Screen, deque diagram.Deque, y int) string {
	var line strings.Builder
	for x := range diagram.MapSize {
		cell := image.Pt(x, y)
		index := slices.Index(deque.Cells, cell)
		printed := fmt.Sprintf("%*s ", wideCell-1, s.Cell(cell).Char)
		switch {
		case index >= 0:
			line.WriteString(colored(fmt.Sprintf("%*d ", wideCell-1, index), deque.Color(index)))
		case slices.Contains(deque.Touched, cell):
			line.WriteString(colored(printed, touchedColor))
		default:
			line.WriteString(printed)
		}
	}
	return line.String()
}

// colored returns white text on a background.
func colored(text string, paper bgi.Color) string {
	return fmt.Sprintf("\x1b[%d;%dm%s%s", 30+ansiColor(bgi.White), 40+ansiColor(paper), text, plainColors)
}
