package machine

import (
	"context"

	"bgisnake/game"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// Port returns the Go port of the game that setup names.
func Port(setup recording.Setup) Program {
	if setup.Game == recording.Board {
		return Program{Platform: platform.TurboC2, Steps: EachMove, roundsPerMove: game.FrameTime, Main: func(m *Machine) error {
			m.SetMode(screen.Graphics)
			var graphics game.Graphics = m.Screen.BGI
			if m.OnCall != nil {
				graphics = graphicsSpy{m.Screen.BGI, m}
			}
			board := game.NewBoard(graphics, m.BIOS, uint16(setup.Seed))
			m.Score = board.Score
			board.Main()
			return nil
		}}
	}
	return Program{Platform: platform.WindowsConsole, Main: func(m *Machine) error {
		var windows game.Windows = Windows{m}
		if m.OnCall != nil {
			windows = windowsSpy{Windows{m}}
		}
		rules := game.ConsoleRules{FirstListing: setup.Game == recording.ConsoleFirst, FairFood: setup.FairFood}
		console := game.NewConsole(windows, uint32(setup.Seed), rules)
		m.Score = console.Score
		console.Main()
		return nil
	}}
}

// Replay runs a recording on its port at full speed.
func Replay(ctx context.Context, rec recording.Recording, observers Observers) (*Machine, error) {
	return Run(ctx, Port(rec.Setup), NewScript(rec), observers)
}
