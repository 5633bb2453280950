package live

import (
	"time"

	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A Sitting is a person playing one game after another.
type Sitting struct {
	Comforts
	Device Device
	// NextSetup is asked for each run of the program after the first.
	NextSetup func() recording.Setup
	// Keep gets the recording so far at each game over, and when the person
	// leaves in mid-game. The count of runs tells a new recording from a longer one.
	Keep func(run int, rec recording.Recording, score int)
}

// Play replays start at full speed up to its end, which may be step 0, and
// lets the person play on from there until they leave.
func (s Sitting) Play(start recording.Recording) error {
	for run := 0; ; run++ {
		if err := s.playRun(run, start); err != nil || s.Strict {
			return quitIsFine(err)
		}
		start = recording.Recording{Setup: s.NextSetup()}
	}
}

func (s Sitting) playRun(run int, start recording.Recording) error {
	player := newPerson(s.Device, start.Setup, s.Comforts)
	recorder := &machine.Recorder{Player: relay{machine.NewScript(start), player, start.End}, Setup: start.Setup}
	keptAt := recording.Step(-1)
	if run > 0 {
		keptAt = 0 // a further game that was never started must not replace the last one
	}
	keep := func(m *machine.Machine) {
		if m.Step != keptAt {
			keptAt = m.Step
			s.Keep(run, recorder.Recording(m), m.Score())
		}
	}
	player.onGameOver = keep
	m, err := machine.Run(machine.Port(start.Setup), recorder, machine.Observers{})
	keep(m)
	return err
}

// A relay hands a program from one Player to another at a step.
type relay struct {
	first, second machine.Player
	at            recording.Step
}

func (r relay) runner(m *machine.Machine) machine.Player {
	if m.Step < r.at {
		return r.first
	}
	return r.second
}

func (r relay) Poll(m *machine.Machine) (bios.Key, error) { return r.runner(m).Poll(m) }

func (r relay) Wait(m *machine.Machine, how machine.Waiting) (bios.Key, error) {
	return r.runner(m).Wait(m, how)
}

func (r relay) Delay(m *machine.Machine, d time.Duration) error { return r.runner(m).Delay(m, d) }
