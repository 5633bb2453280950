// Package bios is the keyboard and the clock of a DOS PC as Turbo C 2.0 shows
// them to a program: bioskey, getch, kbhit and delay. It also has sound and
// Borland's rand, which most games need beside them.
//
// It knows nothing of real keyboards or real time. A [Host] supplies both, so
// the same program can run in a window or from a recording.
package bios

import "time"

// A Host is the world outside a program. It hands over keys with [BIOS.Press].
// Its methods are called from the program's goroutine, and may block.
type Host interface {
	// Poll is called when the program turns to the keyboard and will go on with or without a key.
	Poll()
	// Idle is called when the program has polled a thousand times without taking
	// a key or a delay. A host that sleeps here keeps it from taking a core.
	Idle()
	// Wait is called, again and again, while the program is blocked on an empty buffer.
	Wait()
	// Delay is called to let time pass.
	Delay(time.Duration)
}

const (
	bufferSize = 15 // the BIOS's ring has 16 slots and keeps one free
	idlePolls  = 1000
)

// A BIOS is the keyboard buffer and the clock of one program.
// It is not safe for concurrent use.
type BIOS struct {
	host       Host
	buffer     [bufferSize]Key
	buffered   int
	shift      ShiftState
	scanToCome ScanCode // the second half of a key that Getch has begun
	polls      int      // since the last key was taken or time passed
	skipped    int      // rounds left that the host does not want to hear of
	random     uint32
}

// New returns a BIOS with an empty buffer.
func New(host Host) *BIOS { return &BIOS{host: host, random: 1} }

// A Command selects what [BIOS.Bioskey] does.
type Command int

// The commands of bioskey, with Borland's numbers.
const (
	Read       Command = iota // wait for a key and take it
	Peek                      // return the next key without taking it, or NoKey
	ShiftFlags                // return the [ShiftState]
)

// Bioskey is Turbo C's bioskey. An unknown command returns NoKey.
func (b *BIOS) Bioskey(command Command) (key Key) {
	// This and Delay are just small enough to be inlined, which a seek's millions of rounds need.
	if command == Peek && b.skipped > 0 && b.polls == 0 {
		b.polls = 1
		return
	}
	return b.serve(command)
}

func (b *BIOS) serve(command Command) Key {
	switch command {
	case Read:
		return b.read()
	case Peek:
		return b.peek()
	case ShiftFlags:
		b.peek()
		return Key(b.shift)
	}
	return NoKey
}

func (b *BIOS) read() Key {
	if b.buffered > 0 {
		b.host.Poll()
	}
	for b.buffered == 0 {
		b.host.Wait()
	}
	key := b.buffer[0]
	copy(b.buffer[:], b.buffer[1:])
	b.buffered--
	b.buffer[b.buffered] = NoKey
	b.polls = 0
	return key
}

func (b *BIOS) peek() Key {
	b.host.Poll()
	b.polls++
	if b.polls%idlePolls == 0 {
		b.host.Idle()
	}
	return b.buffer[0]
}

// Getch waits for a key and returns its character.
// A key that has none, such as an arrow, comes in two calls: 0, then its scan code.
func (b *BIOS) Getch() byte {
	scan := b.scanToCome
	if scan != 0 {
		b.scanToCome = 0
		return byte(scan)
	}
	key := b.read()
	if key.Char() == 0 {
		b.scanToCome = key.ScanCode()
	}
	return key.Char()
}

// Kbhit reports whether [BIOS.Getch] would return at once.
func (b *BIOS) Kbhit() bool { return b.scanToCome != 0 || b.Bioskey(Peek) != NoKey }

// Delay lets ms milliseconds pass.
func (b *BIOS) Delay(ms uint16) {
	b.polls = 0
	if b.skipped > 0 {
		b.skipped--
		return
	}
	b.host.Delay(time.Duration(ms) * time.Millisecond)
}

// Press is for the host: it adds a key to the buffer. As on a PC the buffer
// holds 15 keys; Press reports false for one that is lost.
func (b *BIOS) Press(key Key) bool {
	if key == NoKey || b.buffered == bufferSize {
		return false
	}
	b.buffer[b.buffered] = key
	b.buffered++
	return true
}

// Buffered is for the host: it returns the number of keys in the buffer.
func (b *BIOS) Buffered() int { return b.buffered }

// SetShiftState is for the host: it sets what [ShiftFlags] returns.
func (b *BIOS) SetShiftState(state ShiftState) { b.shift = state }

// Skip is for a host that knows that no key will come for a while. The next n
// delays return at once, and the first poll before each finds no key, all
// without a call to the host. That makes a tight poll-and-delay loop nearly free.
func (b *BIOS) Skip(n int) { b.skipped = n }
