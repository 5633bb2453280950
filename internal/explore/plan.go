package explore

import (
	"image"
	"slices"

	"bgisnake/bios"
	"bgisnake/internal/coverage"
	"bgisnake/internal/recording"
)

// A plan is a game before it has been fitted to a program.
type plan struct {
	setup   recording.Setup
	actions []action
	// budget is what the game may cost.
	budget cost
}

// A cost is what a game has taken.
type cost struct {
	// ticks are the costly ones: those that draw, or in which an action waits to be taken.
	ticks int
	work  coverage.Work
}

var (
	shortGame = cost{ticks: 600, work: 150e6}
	longGame  = cost{ticks: 6000, work: 1500e6}
)

func (c cost) plus(other cost) cost { return cost{c.ticks + other.ticks, c.work + other.work} }

func (c cost) exceeds(budget cost) bool { return c.ticks > budget.ticks || c.work > budget.work }

// An action is one thing that a player does, some moves after the one before.
// Which of its forms it takes depends on what the program is reading when its turn comes.
type action struct {
	moves int
	key   bios.Key
	line  string
	// It can be a click only if it has buttons.
	buttons recording.Buttons
	point   image.Point
}

// A form is a kind of input.
type form int

const (
	asKey form = iota
	asLine
	asClick
)

// inputs returns what a program gets of the action in a form.
func (a action) inputs(f form) (inputs []recording.Input) {
	switch f {
	case asLine:
		for _, char := range []byte(a.line + "\r") {
			inputs = append(inputs, recording.Keystroke(bios.KeyOf(char)))
		}
		return inputs
	case asClick:
		release := recording.Input{IsMouse: true, X: int16(a.point.X), Y: int16(a.point.Y)}
		press := release
		press.Buttons = a.buttons
		return []recording.Input{press, release}
	}
	return []recording.Input{recording.Keystroke(a.key)}
}

// A position is a moment of a game.
type position struct {
	actions int // that have been taken
	moves   int // since the last of them
	cost    cost
}

// upTo returns a plan that is the same as far as a position, and then has other actions.
func (p plan) upTo(at position, actions []action, budget cost) plan {
	p.actions = slices.Concat(p.actions[:at.actions], actions)
	p.actions[at.actions].moves += at.moves
	p.budget = at.cost.plus(budget)
	return p
}

// with returns a plan that has other actions in place of those from one index up to another.
// It was at a position when it had taken the old ones.
func (p plan) with(from, to int, at position, actions ...action) plan {
	p.actions = slices.Concat(p.actions[:from], actions, p.actions[to:])
	p.budget = at.cost.plus(shortGame)
	return p
}
