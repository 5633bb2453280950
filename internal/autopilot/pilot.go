// Package autopilot plays the games as a person does: it looks at the screen and presses keys.
package autopilot

import (
	"context"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
)

// FillBoard plays a game until the snake fills every cell, and so has nowhere left to go.
func FillBoard(setup recording.Setup) recording.Recording {
	setup.Demo = true
	return play(setup, &pilot{plan: func(t *tracker) ([]bios.Key, bios.Key) { return turnTo(t, t.tourMove()) }})
}

// A plan returns the keys for the coming move, and the way that the snake will then go.
type plan func(*tracker) (keys []bios.Key, heading bios.Key)

func turnTo(t *tracker, arrow bios.Key) (keys []bios.Key, heading bios.Key) {
	if arrow != t.heading {
		keys = append(keys, arrow)
	}
	return keys, arrow
}

// A pilot is a [machine.Player] that follows a plan.
type pilot struct {
	plan plan
	// furtherGames is how many more console games to start.
	furtherGames int

	tracker *tracker
	game    recording.Game
	step    recording.Step
	keys    []bios.Key
	heading bios.Key
}

func play(setup recording.Setup, p *pilot) recording.Recording {
	p.game = setup.Game
	p.begin(0)
	played, _ := port.Play(context.Background(), setup, p) // a pilot returns no error but ErrStop
	return played.Game
}

// begin lets the first move go by unplanned: the console game shows nothing
// before it, and the board game misjudges turns.
func (p *pilot) begin(step recording.Step) {
	p.tracker = newTracker(p.game)
	p.step, p.keys, p.heading = step, nil, p.tracker.heading
}

func (p *pilot) Poll(m *machine.Machine) (recording.Input, error) {
	if m.Step != p.step {
		p.step = m.Step
		p.tracker.follow(m, p.heading)
		p.keys, p.heading = p.plan(p.tracker)
	}
	if len(p.keys) == 0 {
		return recording.Input{}, nil
	}
	key := p.keys[0]
	p.keys = p.keys[1:]
	return recording.Keystroke(key), nil
}

func (p *pilot) Wait(m *machine.Machine, _ machine.Waiting) (recording.Input, error) {
	if p.furtherGames == 0 {
		return recording.Input{}, machine.ErrStop
	}
	p.furtherGames--
	p.begin(m.Step)
	return recording.Keystroke(bios.KeyEnter), nil
}

func (p *pilot) Delay(*machine.Machine, time.Duration) error { return nil }

func (p *pilot) QuietUntil() recording.Step { return 0 }
