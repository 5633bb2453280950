// Package crand has the rand functions of the two C libraries that the listings were built with.
package crand

// A Seed is the argument of srand.
type Seed uint32

// Unseeded is where both libraries start when a program never calls srand.
const Unseeded Seed = 1

// A Generator is a linear congruential generator of 32 bits.
type Generator struct{ state, multiplier, increment uint32 }

// Borland returns Turbo C's generator, whose srand takes only 16 bits.
func Borland(seed Seed) Generator { return Generator{uint32(uint16(seed)), 22695477, 1} }

// Microsoft returns Visual C++'s generator.
func Microsoft(seed Seed) Generator { return Generator{uint32(seed), 214013, 2531011} }

// Rand returns the next number, from 0 to 32767.
func (g *Generator) Rand() int {
	g.state = g.state*g.multiplier + g.increment
	return int(g.state >> 16 & 0x7fff)
}
