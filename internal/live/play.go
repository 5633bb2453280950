package live

import (
	"context"
	"errors"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/ui"
)

// A Session is a person playing one game after another.
type Session struct {
	Comforts
	Device ui.PortDevice
	Keeper Keeper
	// NextSetup is asked for each further run of a port. If switched is set, the person wants the other game.
	NextSetup func(switched bool) recording.Setup
}

// A Keeper saves the games of a session.
type Keeper interface {
	// Begin is called for each run of a port.
	Begin(recording.Start)
	// Progress gets the recording so far, every few seconds and at each pause. It must not block.
	Progress(rec recording.Recording, score int)
	// Finish gets it at each game over, and when the person leaves in mid-game.
	// It returns a few words on how the game has done, or "".
	Finish(rec recording.Recording, score int) string
}

// Play replays start at full speed, and lets the person play on from there until they leave.
func (s Session) Play(start recording.Start) error {
	for {
		err := s.playRun(start)
		switched := errors.Is(err, errOtherGame)
		if !switched && (err != nil || s.Strict) {
			return quitIsFine(err)
		}
		start = recording.Start{Recording: recording.Recording{Setup: s.NextSetup(switched)}}
	}
}

// SaveEvery is how much of a game a crash can cost.
const SaveEvery = 2 * time.Second

func (s Session) playRun(start recording.Start) error {
	player := &person{Comforts: s.Comforts, device: s.Device, setup: start.Setup}
	player.resetSteering()
	switch {
	case player.isBoard() && endsInPause(start.Events):
		player.portPaused = true
	case start.End > 0:
		player.hold = pausedOutside
	case !s.Strict:
		player.hold = beforeFirstKey
	}
	recorder := &machine.Recorder{Player: &relay{first: machine.NewScript(start.Recording), second: player}, Setup: start.Setup}
	game := port.New(start.Setup)
	s.Device.Overlay().Source = game.Diagram
	saved, finishedAt, result := time.Now(), recording.Step(-1), ""
	finish := func(m *machine.Machine) string {
		if m.Step != finishedAt {
			finishedAt, result = m.Step, s.Keeper.Finish(recorder.Recording(m), game.Score())
		}
		return result
	}
	player.onRest = func(m *machine.Machine) string {
		if m.Over {
			return finish(m)
		}
		s.Keeper.Progress(recorder.Recording(m), game.Score())
		return ""
	}
	player.onMove = func(m *machine.Machine) {
		if time.Since(saved) >= SaveEvery-start.MoveTime() && m.Step != finishedAt {
			saved = time.Now()
			s.Keeper.Progress(recorder.Recording(m), game.Score())
		}
	}
	s.Keeper.Begin(start)
	// The device reports the end of the context, and so lets the game be kept.
	m, err := machine.Run(context.Background(), game.Program, recorder, machine.Observers{})
	finish(m)
	return err
}

// A relay hands a program to a second Player when the first would stop it.
type relay struct {
	first, second machine.Player
	handedOver    bool
}

func (r *relay) runner() machine.Player {
	if r.handedOver {
		return r.second
	}
	return r.first
}

func (r *relay) handsOver(err error) bool {
	hands := !r.handedOver && errors.Is(err, machine.ErrStop)
	r.handedOver = r.handedOver || hands
	return hands
}

func (r *relay) Poll(m *machine.Machine) (recording.Input, error) {
	input, err := r.runner().Poll(m)
	if r.handsOver(err) {
		return r.second.Poll(m)
	}
	return input, err
}

func (r *relay) Wait(m *machine.Machine, how machine.Waiting) (recording.Input, error) {
	input, err := r.runner().Wait(m, how)
	if r.handsOver(err) {
		return r.second.Wait(m, how)
	}
	return input, err
}

func (r *relay) Delay(m *machine.Machine, d time.Duration) error {
	if err := r.runner().Delay(m, d); !r.handsOver(err) {
		return err
	}
	return nil
}

func (r *relay) QuietUntil() recording.Step { return r.runner().QuietUntil() }
