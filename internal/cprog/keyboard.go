package cprog

import (
	"time"

	"bgisnake/bios"
)

// waitingCalls turn to the keyboard or let time pass.
var waitingCalls = map[string]func(*session, [valueCount]int) reply{
	"start": func(s *session, _ [valueCount]int) reply { return s.start() },
	"bioskey": func(s *session, a [valueCount]int) reply {
		return values(int(int16(s.BIOS.Bioskey(bios.Command(a[0])))), s.QuietDelays())
	},
	"kbhit": func(s *session, _ [valueCount]int) reply {
		if s.BIOS.Kbhit() {
			return values(-1) // Turbo C's true
		}
		return values(0, s.QuietDelays())
	},
	"getch": func(s *session, _ [valueCount]int) reply {
		return values(int(s.BIOS.Getch()))
	},
	"idle": func(s *session, _ [valueCount]int) reply {
		s.Idle()
		return reply{}
	},
	"rounds": func(s *session, a [valueCount]int) reply {
		s.idleRounds(a[0], uint16(a[1]), a[2] != 0)
		return reply{}
	},
	"delay": func(s *session, a [valueCount]int) reply {
		s.delay(uint16(a[0]))
		return reply{}
	},
	"sleep": func(s *session, a [valueCount]int) reply {
		s.Sleep(time.Duration(a[0]) * time.Millisecond)
		return reply{}
	},
	"Sleep": func(s *session, a [valueCount]int) (r reply) {
		s.Windows.Sleep(uint32(a[0]))
		for _, key := range s.Windows.Held() {
			if key != 0 {
				r.data = append(r.data, byte(key))
			}
		}
		r.values[0] = s.QuietSteps()
		return r
	},
	"getchar": func(s *session, _ [valueCount]int) reply {
		s.Windows.Getchar()
		return values('\n')
	},
}

// start gives the program its first random state and the time.
func (s *session) start() reply {
	const march2008 = 0x47e00000 // its low 16 bits are clear, so Borland's srand sees only the seed
	seed, now := int(s.Seed), int(s.Now.Unix())
	if !s.TextFrames {
		seed = int(uint16(seed))
	}
	if s.Now.IsZero() {
		now = march2008 + int(uint16(seed))
	}
	return values(seed, now)
}

// idleRounds catches up with polls and delays that the program has answered by itself.
func (s *session) idleRounds(rounds int, ms uint16, thenPoll bool) {
	s.Look() // the BIOS skips these polls, but a picture drawn before them is a frame
	for range rounds {
		s.BIOS.Bioskey(bios.Peek)
		s.BIOS.Delay(ms)
	}
	if thenPoll {
		s.BIOS.Bioskey(bios.Peek)
	}
}

func (s *session) delay(ms uint16) {
	const longDelay = 4 * time.Second
	s.stillTime += time.Duration(ms) * time.Millisecond
	if s.stillTime >= longDelay && s.OnLongDelay != nil {
		s.OnLongDelay(s.stillTime)
		s.OnLongDelay = nil
	}
	s.BIOS.Delay(ms)
}
