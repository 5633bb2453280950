package live

import (
	"fmt"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/store"
	"bgisnake/internal/ui"
)

// Two of the board game's kept bugs look like faults of ours, so they are explained when they happen.
const (
	firstDownMessage  = "A kept bug: the original ignores Down before the first move. Press it again."
	escResumesMessage = "A kept bug: in the original Esc ends a pause. Another Esc ends the game."
)

func (p *person) notify(message string) {
	portWindow, isWindow := p.device.(ui.PortWindow)
	if isWindow && !p.Strict {
		portWindow.Notify(message)
	}
}

// statusAndMoveTime returns what the person is told in a game, and the time of its next move.
func (p *person) statusAndMoveTime(m *machine.Machine) (ui.Status, time.Duration) {
	moveTime := p.game.start.MoveTime()
	// The console game draws nothing before its first move, so it waits after that one.
	hasPicture := p.isBoard() || m.Step > 0
	switch {
	case p.state.isPortsPause(): // the port goes on polling, until the machine sees that it only waits
		return p.pausedStatus(), moveTime
	case p.state == beforeFirstKey && hasPicture:
		return p.openingStatus(), stopped
	case p.state == pausedOutside:
		return p.pausedStatus(), stopped
	case p.unfocused && !p.Strict:
		return ui.Status{Text: p.withScore("Stopped until this window has the focus"), Waiting: true}, stopped
	case p.isBoard():
		return ui.Status{Text: "Arrows steer, P pauses, Esc ends the game"}, moveTime
	case p.Strict:
		return ui.Status{Text: "Arrows steer, Esc quits"}, moveTime
	}
	return ui.Status{Text: p.withScore("Arrows steer, P pauses, Esc quits")}, moveTime
}

// withScore adds the score for the console game, whose picture has none.
func (p *person) withScore(text string) string {
	if p.isBoard() {
		return text
	}
	return fmt.Sprintf("Score %d. %s", p.game.port.Score(), text)
}

func (p *person) openingStatus() ui.Status {
	status := ui.Status{Text: "Press an arrow key to start", Waiting: true}
	if p.canSwitch() {
		status.Text += " (Tab: the other game, F1: keys)"
	}
	if p.unfinished != nil {
		offer := fmt.Sprintf("R resumes your last game (%s, score %d)", p.unfinished.Game, p.unfinished.Score)
		status.Details = []ui.Detail{{Text: offer, IsHighlighted: true}}
	}
	return status
}

func (p *person) pausedStatus() ui.Status {
	if p.state == pausedInPort {
		return ui.Status{Text: "Paused: P resumes", Waiting: true}
	}
	return ui.Status{Text: p.withScore("Paused: P or an arrow key resumes"), Waiting: true}
}

// result returns the first words of the status at game over.
func (p *person) result(ranking store.Ranking) string {
	score := p.game.port.Score()
	switch {
	case ranking.Rank > 0:
		return fmt.Sprintf("Game over: score %d, rank %d, best %d. ", score, ranking.Rank, ranking.Best[0].Score)
	case len(ranking.Best) > 0:
		return fmt.Sprintf("Game over: score %d, no rank, best %d. ", score, ranking.Best[0].Score)
	}
	return fmt.Sprintf("Game over: score %d. ", score)
}

func (p *person) gameOverStatus(ranking store.Ranking) ui.Status {
	if p.Strict {
		return ui.Status{Text: p.result(ranking) + "Enter plays again, Esc quits"}
	}
	text := p.result(ranking) + "Enter: again, G: a GIF, Esc: quit"
	return ui.Status{Text: text, Waiting: true, Details: scoreTable(ranking)}
}

// scoreTable lists the best few games. If the one that has just ended is further down, it gets the last row.
func scoreTable(ranking store.Ranking) (table []ui.Detail) {
	const rows = 5
	if len(ranking.Best) > 0 {
		table = append(table, ui.Detail{Text: "Best scores:"})
	}
	for row := 1; row <= min(len(ranking.Best), rows); row++ {
		rank := row
		if row == rows {
			rank = max(row, ranking.Rank)
		}
		entry := ranking.Best[rank-1]
		text := fmt.Sprintf("%2d. %4d  %s", rank, entry.Score, entry.Played.Format("Jan 2"))
		table = append(table, ui.Detail{Text: text, IsHighlighted: rank == ranking.Rank})
	}
	return table
}

// withMessage returns a status with a message in place of its details.
func withMessage(status ui.Status, message string) ui.Status {
	status.Details = []ui.Detail{{Text: message, IsHighlighted: true}}
	return status
}
