// Package cformat converts between values and text as Borland's C library does, bugs included:
// printf, scanf, strtod, strtol, ecvt and their kin. For Windows, printf and scanf are Microsoft's,
// and the rest is Turbo C++ 3.0's.
//
// Floating-point conversions round as under DOSBox, whose FPU has the precision of a double.
// Infinities, NaNs and numbers beyond the range of a double, which that FPU garbles, are treated as on a PC.
package cformat

import "bgisnake/internal/c/x87"

// A Distance is the size of a pointer, as a format gives it.
type Distance int

// The distances.
const (
	Default Distance = iota // that of the memory model
	Near                    // N
	Far                     // F
)

// A Pointer is a pointer as it was passed. A flat one is given as its two halves.
type Pointer struct {
	Segment, Offset uint16
	IsFar           bool
}

func (p Pointer) isNull() bool {
	return p.Offset == 0 && (!p.IsFar || p.Segment == 0)
}

// Arguments are the variable arguments of a call, read in order, and the memory that they point to.
type Arguments interface {
	Int() int16
	Long() int32
	Double() x87.Float
	LongDouble() x87.Float
	Pointer(Distance) Pointer
	// String returns the bytes at p that come before a NUL, but no more than most, which is never negative.
	String(p Pointer, most int) []byte
	// Store writes data at p.
	Store(p Pointer, data []byte)
}

func isDigit(c int) bool { return '0' <= c && c <= '9' }

func isSpace(c int) bool { return c == ' ' || '\t' <= c && c <= '\r' }
