// Package recording is the .keys format: a game as the keys that its program received.
package recording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/crand"
)

// The versions of the format. A file that names none has the first. A recording is written in the lowest that holds it.
const (
	keysVersion  = 1
	mouseVersion = 2 // adds the mouse
	exactVersion = 3 // adds releases, the shift state, and the place of an input within its step
)

// The limits of a recording.
const (
	MaxStep     Step  = 10_000_000
	MaxPolls    Polls = 1_000_000_000_000
	MaxFileSize       = 16 // MiB
	MaxSpeed          = time.Minute
)

// A Step is the number of moves made so far.
type Step int

// Polls is how often a program has looked for input in vain since its step began.
type Polls int64

// NoEnd as a recording's end lets the game run until it is over.
const NoEnd Step = 1<<31 - 1

// A Game names one of the original programs.
type Game string

// The games.
const (
	Board        Game = "board"
	Console      Game = "console"
	ConsoleFirst Game = "console-first"
)

// IsConsole reports whether the game is one of the console post's two.
func (g Game) IsConsole() bool { return g == Console || g == ConsoleFirst }

// ParseGame reads a game's name in any letter case.
func ParseGame(name string) (Game, error) {
	switch game := Game(strings.ToLower(name)); game {
	case Board, Console, ConsoleFirst:
		return game, nil
	}
	return "", fmt.Errorf("unknown game %.40q; the games are board, console and console-first", name)
}

// A Setup is all that is fixed before a game's first move.
type Setup struct {
	Game     Game // "" for a program that is none of the games
	Seed     crand.Seed
	FairFood bool
	Speed    time.Duration // of one move; zero for the game's default
	Demo     bool          // the autopilot played, wholly or in part
}

// MoveTime returns how long one move takes.
func (s Setup) MoveTime() time.Duration {
	switch {
	case s.Speed != 0:
		return s.Speed
	case s.Game == Board:
		return 150 * time.Millisecond
	}
	return 250 * time.Millisecond
}

// An Event is an input that arrives after Step moves, and after Polls polls of the next.
// If the input is nothing, the event says that none arrives before then, however long the program spins.
type Event struct {
	Step  Step
	Polls Polls
	Input
}

// Press returns the event of a key.
func Press(step Step, key bios.Key) Event { return Event{Step: step, Input: Keystroke(key)} }

// String returns the event as a line of the .keys format.
func (e Event) String() string { return e.moment() + " " + e.Input.String() }

func (e Event) moment() string {
	if e.Polls == 0 {
		return fmt.Sprint(e.Step)
	}
	return fmt.Sprintf("%d+%d", e.Step, e.Polls)
}

// CountsPolls reports whether the event says more of its time than the step.
func (e Event) CountsPolls() bool { return e.Polls > 0 || e.IsNothing() }

// A Recording is one run of a program. Its events are in order, and none comes after End.
type Recording struct {
	Setup
	Events []Event
	End    Step
}

// A Start is where a person takes the controls.
type Start struct {
	// Recording is the game so far. It ends at step 0 for a new game.
	Recording
	// Origin is the whole recording that the game so far is a part of, or nil.
	Origin *Recording
}

// Before returns the recording up to a step, without the events of that step.
func (r Recording) Before(step Step) Recording {
	count, _ := slices.BinarySearchFunc(r.Events, step, func(e Event, step Step) int {
		return cmp.Compare(e.Step, step)
	})
	r.Events, r.End = r.Events[:count:count], min(r.End, step)
	return r
}

// Until returns the recording up to a step, with the events of that step.
func (r Recording) Until(step Step) Recording {
	if step < r.End {
		r = r.Before(step + 1)
		r.End = step
	}
	return r
}

// LastStep returns the step of the last event, or 0 if there is none.
func (r Recording) LastStep() Step {
	if len(r.Events) == 0 {
		return 0
	}
	return r.Events[len(r.Events)-1].Step
}

// Inputs returns how many of the events are something that the player has done.
func (r Recording) Inputs() (count int) {
	for _, event := range r.Events {
		if !event.IsNothing() {
			count++
		}
	}
	return count
}

// CountsPolls reports whether any event does.
func (r Recording) CountsPolls() bool { return slices.ContainsFunc(r.Events, Event.CountsPolls) }

// WithoutPolls returns the ways to write a recording by its steps alone. Whether one of them
// is the same game depends on the program. The first gives each input at the start of its step.
// The last gives one that came after a poll with the next step, or sooner if the program waits.
func (r Recording) WithoutPolls() []Recording {
	early, late := r, r
	early.Events, late.Events = nil, nil
	for _, event := range r.Events {
		step := event.Step
		if event.CountsPolls() {
			step++
		}
		late.End = max(late.End, step)
		if !event.IsNothing() {
			early.Events = append(early.Events, Event{Step: event.Step, Input: event.Input})
			late.Events = append(late.Events, Event{Step: max(step, late.LastStep()), Input: event.Input})
		}
	}
	if late.End == early.End {
		return []Recording{early, late}
	}
	longer := early
	longer.End = late.End
	return []Recording{early, longer, late}
}

// BySteps returns the last of [Recording.WithoutPolls], in which no input comes sooner than it did.
func (r Recording) BySteps() Recording {
	ways := r.WithoutPolls()
	return ways[len(ways)-1]
}

// Bounded gives a recording without an end one, far behind its last event, since a program need not ever be over.
func (r Recording) Bounded() Recording {
	const afterLastEvent = 100_000
	if r.End == NoEnd {
		r.End = r.LastStep() + afterLastEvent
	}
	return r
}

// GamesOver returns how many games of a console recording came before its last.
func (r Recording) GamesOver() (count int) {
	for _, event := range r.Events {
		if r.startsAGame(event) {
			count++
		}
	}
	return count
}

// LastGameStart returns the step at which the latest game began. Only a console recording has several.
func (r Recording) LastGameStart() Step {
	for _, event := range slices.Backward(r.Events) {
		if r.startsAGame(event) {
			return event.Step
		}
	}
	return 0
}

func (r Recording) startsAGame(event Event) bool {
	return event.Key == bios.KeyEnter && r.Game != Board
}

// LeadsTo reports whether other makes all the moves of r, and perhaps more.
func (r Recording) LeadsTo(other Recording) bool {
	other.Speed = r.Speed
	hasSameKeys := slices.Equal(r.Before(r.End).Events, other.Before(r.End).Events)
	return r.Setup == other.Setup && r.End <= other.End && hasSameKeys
}
