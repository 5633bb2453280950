// Package terminal shows a text screen in the user's own terminal.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/signal"
	"time"

	"golang.org/x/term"

	"bgisnake/bgi/window"
	"bgisnake/internal/screen"
	"bgisnake/internal/textfile"
	"bgisnake/internal/ui"
)

// A Use is what a terminal is opened for.
type Use int

// The uses.
const (
	// ForGame shows the console game's map, "Game Over!" and a line of status. Q quits.
	ForGame Use = iota
	// ForProgram shows a C program's text screen with its colours and cursor.
	// It gets every key but Ctrl-C, Ctrl-\ and Ctrl-Z.
	ForProgram
)

const (
	enterScreen = "\x1b[?1049h\x1b[?25l" // the alternate screen, without a cursor
	leaveScreen = "\x1b[0m\x1b[?25h\x1b[?1049l"
	clearScreen = "\x1b[2J"
)

// A Terminal is standard input and output as a ui.Device.
type Terminal struct {
	ctx     context.Context
	input   chan []byte // closed when the terminal is gone
	signals chan os.Signal
	restore func()

	decoder decoder
	pending []window.Event

	columns, rows int
	least, needs  image.Point // the smallest terminal that will do, and the cells to show
	screenSize    image.Point // in cells, as last shown
	wanted, shown []string
	cursor        image.Point
	cursorShown   bool
	cursorCode    string // as last written

	overlay      ui.Overlay
	showsOverlay bool
}

// Open takes over the terminal until [Terminal.Close].
func Open(ctx context.Context, use Use) (*Terminal, error) {
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return nil, errors.New("--terminal needs a keyboard, but standard input is not a terminal " +
			"(over SSH, use ssh -t)")
	}
	if !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errors.New("--terminal needs a screen, but standard output is not a terminal")
	}
	t := &Terminal{ctx: ctx, input: make(chan []byte), signals: make(chan os.Signal, 4)}
	t.decoder.use, t.least, t.needs = use, image.Pt(16, 18), image.Pt(16, 17)
	if use == ForProgram {
		t.least, t.needs = image.Pt(80, usualRows), image.Pt(160, 60)
	}
	t.wanted = make([]string, t.needs.Y+statusRows)
	t.shown = make([]string, len(t.wanted))
	t.measure()
	if t.tooSmall() {
		return nil, fmt.Errorf("the terminal is too small: it has %d columns and %d rows, and the game needs %d and %d",
			t.columns, t.rows, t.least.X, t.least.Y)
	}
	notifyOfTerminalSignals(t.signals)
	if err := t.enter(); err != nil {
		signal.Stop(t.signals)
		return nil, err
	}
	go t.read()
	return t, nil
}

// Close gives the terminal back as it was.
func (t *Terminal) Close() {
	t.leave()
	signal.Stop(t.signals)
}

func (t *Terminal) enter() error {
	saved, err := term.MakeRaw(int(os.Stdin.Fd()))
	if err != nil {
		return fmt.Errorf("cannot set up the terminal: %w", err)
	}
	if t.restore == nil {
		restoreOutput := enableEscapes()
		t.restore = func() {
			os.Stdout.WriteString(leaveScreen)
			restoreOutput()
			_ = term.Restore(int(os.Stdin.Fd()), saved) // fails only if the terminal is gone
		}
		os.Stdout.WriteString(enterScreen)
	}
	t.redraw()
	return nil
}

func (t *Terminal) leave() {
	if t.restore != nil {
		t.restore()
		t.restore = nil
	}
}

func (t *Terminal) read() {
	defer close(t.input)
	for {
		buffer := make([]byte, 256)
		n, err := readKeys(buffer)
		if err != nil {
			return
		}
		t.input <- buffer[:n]
	}
}

// Show draws the screen's text.
func (t *Terminal) Show(s *screen.Screen) {
	for row := range t.needs.Y {
		t.wanted[row] = t.format(s, row)
	}
	t.layOverMap(s)
	t.cursor, t.cursorShown = s.Cursor()
	t.followSize(s)
	t.draw()
}

// statusRows is enough for a status with the best scores.
const statusRows = 7

// SetStatus writes lines below the picture, as far as there is room.
func (t *Terminal) SetStatus(status ui.Status) {
	lines := t.wanted[t.needs.Y:]
	clear(lines)
	lines[0] = t.fit(status.Text)
	for i, detail := range status.Details[:min(len(status.Details), statusRows-1)] {
		lines[1+i] = t.fit(detail.Text)
		if detail.IsHighlighted {
			lines[1+i] = bold + lines[1+i] + plainColors
		}
	}
	t.draw()
}

// fit returns as much of a text as a line has room for.
func (t *Terminal) fit(text string) string {
	runes := []rune(textfile.Printable(text))
	return string(runes[:min(len(runes), t.columns-1)])
}

// Next is [window.Window.Next]. A terminal that has become too small counts as unfocused.
func (t *Terminal) Next(deadline time.Time) window.Event {
	var timeout <-chan time.Time
	if !deadline.IsZero() {
		timeout = time.After(time.Until(deadline))
	}
	for len(t.pending) == 0 {
		select {
		case <-t.ctx.Done():
			return window.Event{Kind: window.Closed}
		case <-timeout:
			return window.Event{Kind: window.Timeout}
		case <-t.decoder.timeout:
			t.obey(t.decoder.flush())
		case data, ok := <-t.input:
			if !ok {
				return window.Event{Kind: window.Closed}
			}
			t.obey(t.decoder.feed(data))
		case received := <-t.signals:
			t.handleSignal(received)
		}
	}
	event := t.pending[0]
	t.pending = t.pending[1:]
	return event
}

func (t *Terminal) obey(keys []keystroke) {
	for _, key := range keys {
		switch key.action {
		case quit:
			t.pending = append(t.pending, window.Event{Kind: window.Closed})
		case suspend:
			t.suspend()
		case press:
			// A terminal does not say when a key is let go, so each is a tap.
			for _, kind := range []window.EventKind{window.KeyDown, window.KeyUp} {
				t.pending = append(t.pending, window.Event{Kind: kind, Scan: key.scan, Place: key.scan, Key: key.key})
			}
		}
	}
}
