// Package crand has the seed of C's rand, and Microsoft's generator. Borland's is in package bios.
package crand

// A Seed is the argument of srand.
type Seed uint32

// Unseeded is where both libraries start when a program never calls srand.
const Unseeded Seed = 1

// Microsoft is Visual C++'s generator. Its first value is the seed.
type Microsoft Seed

// Rand returns the next number, from 0 to 32767.
func (state *Microsoft) Rand() int {
	*state = *state*214013 + 2531011
	return int(*state >> 16 & 0x7fff)
}
