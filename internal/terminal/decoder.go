package terminal

import (
	"time"

	"bgisnake/bios"
	"bgisnake/internal/keyboard"
)

type action int

const (
	press action = iota
	quit
	suspend
)

type keystroke struct {
	action action
	key    bios.Key
}

const (
	ctrlC         = 0x03
	ctrlZ         = 0x1a
	escape        = 0x1b
	ctrlBackslash = 0x1c

	// escapeTime is how long the rest of a sequence may take over a slow line.
	escapeTime = 150 * time.Millisecond
)

var cursorKeys = map[byte]bios.Key{'A': bios.KeyUp, 'B': bios.KeyDown, 'C': bios.KeyRight, 'D': bios.KeyLeft, 'H': 0x4700, 'F': 0x4f00}

type decoderState int

const (
	ground decoderState = iota
	afterEscape
	afterTwoEscapes // as some terminals start a key with Alt
	inSequence      // after ESC [ or ESC O
)

// A decoder turns a terminal's bytes into keystrokes, however they are split.
type decoder struct {
	use   Use
	state decoderState
	// gaveUp fires when it is time to flush an unfinished sequence.
	gaveUp <-chan time.Time
}

func (d *decoder) feed(data []byte) (keys []keystroke) {
	for _, b := range data {
		keys = append(keys, d.step(b)...)
	}
	d.gaveUp = nil
	if d.state != ground {
		d.gaveUp = time.After(escapeTime)
	}
	return keys
}

// flush ends a sequence. An Esc that nothing has followed is the key itself.
func (d *decoder) flush() []keystroke {
	state := d.state
	*d = decoder{use: d.use}
	switch state {
	case afterEscape:
		return []keystroke{{key: bios.KeyEsc}}
	case afterTwoEscapes:
		return []keystroke{{key: bios.KeyEsc}, {key: bios.KeyEsc}}
	}
	return nil
}

func (d *decoder) step(b byte) []keystroke {
	switch {
	case b == escape && d.state == afterEscape:
		d.state = afterTwoEscapes
	case b < ' ':
		keys := d.flush()
		if b == escape {
			d.state = afterEscape
			return keys
		}
		return append(keys, d.plainKey(b)...)
	case d.state != ground && d.state != inSequence && (b == '[' || b == 'O'):
		d.state = inSequence
	case d.state != ground && d.state != inSequence: // a key with Alt
		d.state = ground
	case d.state == ground:
		return d.plainKey(b)
	case b >= '@': // parameters come before this final byte
		d.state = ground
		if arrow, ok := cursorKeys[b]; ok {
			return []keystroke{{key: arrow}}
		}
	}
	return nil
}

func (d *decoder) plainKey(char byte) []keystroke {
	switch char {
	case 'q', 'Q':
		if d.use == ForGame {
			return []keystroke{{action: quit}}
		}
	case 0x7f:
		char = '\b'
	case ctrlC, ctrlBackslash:
		return []keystroke{{action: quit}}
	case ctrlZ:
		return []keystroke{{action: suspend}}
	case '\n':
		char = '\r'
	}
	key := keyboard.KeyOf(char)
	if key == bios.NoKey {
		return nil
	}
	return []keystroke{{key: key}}
}
