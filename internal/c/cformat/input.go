package cformat

import (
	"io"
	"math"
)

const (
	eof        = -1
	endOfField = -2 // the field's width is used up
	noWidth    = math.MaxInt16
)

// An input is text that is read a character at a time, of which the last can be put back.
type input struct {
	source io.ByteScanner
	count  int // of the characters taken
	width  int // how many more the field may have
}

func (in *input) read() int {
	c, err := in.source.ReadByte()
	if err != nil {
		return eof
	}
	in.count++
	return int(c)
}

// unread puts back c, the last character read.
func (in *input) unread(c int) {
	if c >= 0 && in.source.UnreadByte() == nil {
		in.count--
	}
}

// next reads a character of the field.
func (in *input) next() int {
	if in.width <= 0 {
		return endOfField
	}
	in.width--
	return in.read()
}

// skipSpace skips white space, and reports whether anything follows it.
func (in *input) skipSpace() bool {
	c := in.read()
	for isSpace(c) {
		c = in.read()
	}
	in.unread(c)
	return c != eof
}

// A status is how the reading of a field has ended.
type status int

const (
	matched status = iota
	outOfRange
	mismatched
	atEOF
)

func (s status) hasValue() bool { return s == matched || s == outOfRange }
