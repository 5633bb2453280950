package bios

// Srand starts the numbers of [BIOS.Rand] afresh. A new BIOS has the seed 1.
func (b *BIOS) Srand(seed uint16) { b.random = uint32(seed) }

// Rand returns Turbo C's next random number, from 0 to 32767.
func (b *BIOS) Rand() int {
	b.random = b.random*22695477 + 1
	return int(b.random >> 16 & 0x7fff)
}

// Random returns a number from 0 to n-1 as Turbo C 2.0 does: Rand() % n, or 0 if n is 0.
// For Turbo C++ 3.0's, write Rand() * n / 32768.
func (b *BIOS) Random(n int) int {
	if n == 0 {
		return 0
	}
	return b.Rand() % n
}
