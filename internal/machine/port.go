package machine

import (
	"bgisnake/game"
	"bgisnake/internal/recording"
)

// Port returns the Go port of the game that setup names.
func Port(setup recording.Setup) Program {
	if setup.Game == recording.Board {
		return Program{DelaysPerStep: game.FrameTime, StepIsMove: true, Main: func(m *Machine) error {
			var graphics game.Graphics = m.Screen
			if m.OnCall != nil {
				graphics = graphicsSpy{m.Screen, m}
			}
			board := game.NewBoard(graphics, m.BIOS, uint16(setup.Seed))
			m.Score = board.Score
			board.Main()
			return nil
		}}
	}
	return Program{DelaysPerStep: 1, TextFrames: true, Main: func(m *Machine) error {
		var windows game.Windows = m.Windows
		if m.OnCall != nil {
			windows = windowsSpy{m.Windows}
		}
		rules := game.ConsoleRules{FirstListing: setup.Game == recording.ConsoleFirst, FairFood: setup.FairFood}
		console := game.NewConsole(windows, uint32(setup.Seed), rules)
		m.Score = console.Score
		console.Main()
		return nil
	}}
}

// Replay runs a recording on its port at full speed.
func Replay(rec recording.Recording, observers Observers) (*Machine, error) {
	return Run(Port(rec.Setup), NewScript(rec), observers)
}
