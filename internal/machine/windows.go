package machine

import (
	"time"
	"unicode"

	"bgisnake/bios"
	"bgisnake/game"
)

// heldKeys is the keyboard as GetAsyncKeyState sees it. The keys of a step
// are held down from the end of its Sleep to the end of the next.
type heldKeys struct {
	held, coming, tapped [256]bool
	queried              bool
	changes              int // how often a Sleep has brought keys down
}

func (k *heldKeys) press(key bios.Key) {
	if code := virtualKey(key); code != 0 {
		k.coming[code], k.tapped[code] = true, true
	}
}

// holdKeysOfStep ends a Sleep. The keys also stay in the buffer, for kbhit and getch.
func (m *Machine) holdKeysOfStep() {
	for m.askPlayer() {
	}
	keys := &m.input.keys
	if keys.anyComing() {
		keys.changes++
	}
	keys.held, keys.coming = keys.coming, [256]bool{}
}

func (k *heldKeys) anyComing() bool { return k.coming != [256]bool{} }

// ReadsHeldKeys reports whether the program has called GetAsyncKeyState,
// so that a key that stays down must be given again for each step.
func (m *Machine) ReadsHeldKeys() bool { return m.input.keys.queried }

// Windows is what a console program takes from Windows. It implements [game.Windows].
type Windows struct{ *Machine }

// Sleep is one step.
func (w Windows) Sleep(ms uint32) { w.Machine.Sleep(time.Duration(ms) * time.Millisecond) }

// GetAsyncKeyState has its high bit set while the key is down,
// and its low bit if the key has been pressed since the last call.
func (w Windows) GetAsyncKeyState(code game.VirtualKey) (state uint16) {
	keys, before := &w.input.keys, w.input.delivered
	keys.queried = true
	if w.CountPolls(1); w.input.delivered != before { // it waits for a key without sleeping
		keys.held, keys.coming = keys.coming, [256]bool{}
	}
	if keys.held[code] {
		state = 0x8000
	}
	if keys.tapped[code] && !keys.coming[code] {
		state, keys.tapped[code] = state|1, false
	}
	return state
}

// Cls clears the console.
func (w Windows) Cls() { w.Screen.Clear() }

var lineEnd = []byte{'\n'}

// Println prints a line on the console.
func (w Windows) Println(line []byte) {
	w.Screen.Print(line)
	w.Screen.Print(lineEnd)
}

// Getchar waits for Enter, and leaves other keys for their own steps.
func (w Windows) Getchar() {
	for w.awaitInput(ForEnter).Key != bios.KeyEnter {
	}
}

// virtualKeys has the keys without a character, by scan code.
var virtualKeys = map[bios.ScanCode]game.VirtualKey{
	0x4b: game.VKLeft, 0x48: game.VKUp, 0x4d: game.VKRight, 0x50: game.VKDown,
	0x49: 0x21, 0x51: 0x22, 0x4f: 0x23, 0x47: 0x24, 0x52: 0x2d, 0x53: 0x2e,
}

func virtualKey(key bios.Key) game.VirtualKey {
	const scanF1, scanF10, vkF1 = 0x3b, 0x44, 0x70
	switch char, scan := rune(key.Char()), key.ScanCode(); {
	case char == 0 && scanF1 <= scan && scan <= scanF10:
		return game.VirtualKey(vkF1 + scan - scanF1)
	case char == 0:
		return virtualKeys[scan]
	case char <= ' ' || char < unicode.MaxASCII && (unicode.IsLetter(char) || unicode.IsDigit(char)):
		return game.VirtualKey(unicode.ToUpper(char)) // other signs would pose as arrows
	}
	return 0
}
