package bios

// A Speaker is a [Host] that can play the PC speaker's tone.
type Speaker interface {
	// Sound plays a square wave until the next call; 0 is silence.
	Sound(hertz int)
}

// Sound starts a tone, which lasts until [BIOS.NoSound] or the next Sound.
// It does nothing unless the host is a [Speaker].
func (b *BIOS) Sound(hertz uint16) {
	if speaker, ok := b.host.(Speaker); ok {
		speaker.Sound(int(hertz))
	}
}

// NoSound ends the tone.
func (b *BIOS) NoSound() { b.Sound(0) }
