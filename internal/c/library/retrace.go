package library

import (
	"time"

	"bgisnake/bgi"
)

// The video card's status port tells where the beam is. Here that goes by how often the program has read it:
// the beam is blanked at each second read, and the last read of a frame waits for the vertical retrace.
// recorder/hardware.c counts in the same way.
const (
	videoStatusPort = 0x3da
	beamIsBlanked   = 0x01
	verticalRetrace = 0x08
	readsPerFrame   = 128
)

func (p *Process) attachRetrace() {
	p.ports[videoStatusPort] = port{read: p.readVideoStatus}
}

func (p *Process) readVideoStatus() byte {
	p.vga.awaitsValue = false
	p.statusReads++
	if p.statusReads < readsPerFrame {
		return byte(p.statusReads & beamIsBlanked)
	}
	p.statusReads = 0
	p.awaitRetrace()
	return verticalRetrace | beamIsBlanked
}

// awaitRetrace lets the rest of a frame's time pass.
func (s *server) awaitRetrace() {
	frame := time.Second / 70
	if s.Screen.Lines() == bgi.Height {
		frame = time.Second / 60
	}
	s.letTimePass(frame-s.Clock%frame, s.Sleep)
}
