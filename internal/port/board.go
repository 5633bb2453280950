package port

import (
	"time"

	"bgisnake/bios"
	"bgisnake/game"
	"bgisnake/internal/machine"
	"bgisnake/internal/screen"
)

func (p *Port) playBoard(m *machine.Machine) error {
	m.Screen.SetMode(screen.Graphics)
	follower := &boardFollower{}
	m.BIOS = bios.New(boardHost{m.Host(), m, follower})
	var graphics game.Graphics = m.Screen.BGI
	if p.Log != nil {
		graphics = loggedGraphics{graphics, p.Log}
	}
	board := game.NewBoard(graphics, m.BIOS, uint16(p.setup.Seed))
	follower.board = board
	p.score, p.diagram = board.Score, follower.diagram
	board.Main()
	return nil
}

// boardHost makes the board game's loop cheap. Of a move's rounds of a poll
// and a delay, only the first and the last need to reach the machine.
type boardHost struct {
	bios.Host
	machine  *machine.Machine
	follower *boardFollower
}

func (h boardHost) Delay(d time.Duration) {
	m := h.machine
	m.Delay(d)
	isFirstRound := m.Delays%game.FrameTime == 1
	if isFirstRound {
		h.follower.beforeMove()
	}
	const between = game.FrameTime - 2
	if isFirstRound && m.Promise().Steps > 0 && m.Promise().Polls > between {
		m.BIOS.Skip(between)
		m.MoreRounds(between, d)
	}
}
