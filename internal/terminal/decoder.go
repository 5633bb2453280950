package terminal

import (
	"slices"
	"time"

	"bgisnake/bios"
)

type action int

const (
	press action = iota
	quit
	suspend
)

type keystroke struct {
	action action
	scan   bios.ScanCode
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

type decoderState int

const (
	ground decoderState = iota
	afterEscape
	afterTwoEscapes // as some terminals start a key with Alt
	inSequence      // after ESC [ or ESC O
)

// A decoder turns a terminal's bytes into keystrokes, however they are split.
//
// That of tcell would not do. It takes an arrow whose bytes come 60 ms apart for Esc,
// which quits the game, and after Alt with ] or X it swallows all keys, Ctrl-C too.
type decoder struct {
	use        Use
	state      decoderState
	parameters string // of the sequence so far
	// timeout fires when it is time to flush an unfinished sequence.
	timeout <-chan time.Time
}

func (d *decoder) feed(data []byte) (keys []keystroke) {
	for _, b := range data {
		keys = append(keys, d.step(b)...)
	}
	d.timeout = nil
	if d.state != ground {
		d.timeout = time.After(escapeTime)
	}
	return keys
}

// flush ends a sequence. An Esc that nothing has followed is the key itself.
func (d *decoder) flush() []keystroke {
	state := d.state
	*d = decoder{use: d.use}
	switch state {
	case afterEscape:
		return keyOfCharacter(escape)
	case afterTwoEscapes:
		return slices.Repeat(keyOfCharacter(escape), 2)
	}
	return nil
}

func (d *decoder) step(b byte) []keystroke {
	switch {
	case b == escape && d.state == afterEscape:
		d.state = afterTwoEscapes
	case b == escape:
		keys := d.flush()
		d.state = afterEscape
		return keys
	case b < ' ' || d.state == ground:
		return append(d.flush(), d.plainKey(b)...)
	case d.state == inSequence:
		return d.stepInSequence(b)
	case b == '[' || b == 'O':
		d.state = inSequence
	default:
		d.state = ground
		return keyAt(bios.KeyOf(b).ScanCode(), bios.Alt)
	}
	return nil
}

func (d *decoder) stepInSequence(b byte) []keystroke {
	const mostParameters = 16 // no key has so many
	isLinuxPrefix := b == '[' && d.parameters == ""
	if b >= '@' && !isLinuxPrefix {
		keys := keyOfSequence(d.parameters, b)
		d.flush()
		return keys
	}
	if len(d.parameters) < mostParameters {
		d.parameters += string(b)
	}
	return nil
}

func (d *decoder) plainKey(char byte) []keystroke {
	quitsGame := d.use == ForGame && (char == 'q' || char == 'Q')
	switch {
	case char == ctrlC || char == ctrlBackslash || quitsGame:
		return []keystroke{{action: quit}}
	case char == ctrlZ:
		return []keystroke{{action: suspend}}
	}
	return keyOfCharacter(char)
}
