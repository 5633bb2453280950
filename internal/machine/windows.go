package machine

import (
	"slices"
	"time"
	"unicode"

	"bgisnake/bios"
	"bgisnake/game"
)

// Windows is the stand-in for what a console program takes from Windows.
// It implements [game.Windows].
type Windows struct {
	m    *Machine
	held []game.VirtualKey
}

// Sleep is one step. The keys that the player gives for it are held down until the next.
func (w *Windows) Sleep(ms uint32) {
	w.m.Look()
	haltOn(w.m.player.Delay(w.m, time.Duration(ms)*time.Millisecond))
	w.held = w.held[:0]
	for key := w.m.pollPlayer(); key != bios.NoKey; key = w.m.pollPlayer() {
		if code := virtualKey(key); !slices.Contains(w.held, code) {
			w.held = append(w.held, code)
		}
	}
	w.m.dos.finishStep()
}

// Held returns the keys that are down.
func (w *Windows) Held() []game.VirtualKey { return w.held }

// GetAsyncKeyState has its high bit set while the key is down.
func (w *Windows) GetAsyncKeyState(code game.VirtualKey) uint16 {
	if slices.Contains(w.held, code) {
		return 0x8000
	}
	return 0
}

// Cls clears the console.
func (w *Windows) Cls() { w.m.Console.Clear() }

var lineEnd = []byte{'\n'}

// Println prints a line on the console.
func (w *Windows) Println(line []byte) {
	w.m.Console.Print(line)
	w.m.Console.Print(lineEnd)
}

// Getchar waits for Enter.
func (w *Windows) Getchar() {
	for w.m.waitForPlayer(ForEnter) != bios.KeyEnter {
	}
}

func virtualKey(key bios.Key) game.VirtualKey {
	switch key {
	case bios.KeyLeft:
		return game.VKLeft
	case bios.KeyUp:
		return game.VKUp
	case bios.KeyRight:
		return game.VKRight
	case bios.KeyDown:
		return game.VKDown
	}
	// Letters, digits, Space, Enter and Esc have their ASCII codes. Other signs would pose as arrows.
	if char := rune(key.Char()); char <= ' ' || char < unicode.MaxASCII && (unicode.IsLetter(char) || unicode.IsDigit(char)) {
		return game.VirtualKey(unicode.ToUpper(char))
	}
	return 0
}
