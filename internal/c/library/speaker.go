package library

// A speaker sounds at the pitch of the timer's channel 2, while two bits of a port are set.
type speaker struct {
	channel
	control byte
}

const (
	speakerPort = 0x61
	speakerOn   = 0x03
	// refreshBits change whenever the port is read.
	refreshBits = 0x30
)

func (s *server) attachSpeaker() {
	s.speaker = speaker{channel: newChannel()}
	s.ports[speakerPitchPort] = port{write: s.writePitch}
	s.ports[speakerPort+1] = port{write: func(byte) {}} // for a program that writes a word by mistake
	s.ports[speakerPort] = port{read: s.readSpeaker, write: s.writeSpeaker}
}

func (sp *speaker) isOn() bool { return sp.control&speakerOn == speakerOn }

func (s *server) writePitch(value byte) {
	if s.speaker.write(value) && s.speaker.isOn() {
		s.Sound(timerHertz / s.speaker.divisor)
	}
}

func (s *server) readSpeaker() byte {
	s.speaker.control ^= refreshBits
	return s.speaker.control
}

func (s *server) writeSpeaker(control byte) {
	wasOn := s.speaker.isOn()
	s.speaker.control = control
	isOn := s.speaker.isOn()
	switch {
	case isOn && !wasOn:
		s.Sound(timerHertz / s.speaker.divisor)
	case wasOn && !isOn:
		s.Sound(0)
	}
}

func (s *server) sound(hertz uint16) {
	if hertz > 0 {
		s.speaker.divisor = timerHertz / int(hertz)
		s.speaker.control |= speakerOn
	}
	s.Sound(int(hertz))
}

func (s *server) noSound() {
	s.speaker.control &^= speakerOn
	s.Sound(0)
}
