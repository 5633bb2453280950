package live

import (
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/store"
)

// A Saver saves the games of a session.
type Saver interface {
	// Begin is called for each run of a port.
	Begin(recording.Start)
	// Progress gets the recording so far, every few seconds and at each pause. It must not block.
	Progress(rec recording.Recording, score int)
	// Finish gets it at each game over, and when the person leaves in mid-game.
	Finish(rec recording.Recording, score int) store.Ranking
	// SaveGIF saves a recording's last game as an animation, and returns a message on that.
	SaveGIF(recording.Recording) string
}

// SaveEvery is how much of a game a crash can cost.
const SaveEvery = 2 * time.Second

// A savedGame is one run of a port, which is saved as it goes.
type savedGame struct {
	start    recording.Start
	port     *port.Port
	inputLog *machine.InputLog
	saver    Saver

	savedAt    time.Time
	finishedAt recording.Step // of the last game over
	ranking    store.Ranking  // of that game
}

// beginGame starts on a run, in which the player takes over from the start's recording.
func beginGame(start recording.Start, player machine.Player, saver Saver) *savedGame {
	saver.Begin(start)
	both := &relay{first: machine.NewScript(start.Recording), second: player}
	return &savedGame{
		start:      start,
		port:       port.New(start.Setup),
		inputLog:   &machine.InputLog{Player: both, Setup: start.Setup},
		saver:      saver,
		savedAt:    time.Now(),
		finishedAt: -1,
	}
}

// saveProgress is for whenever the clock stops, so that closing the window later is not taken for a move.
func (g *savedGame) saveProgress(m *machine.Machine) {
	if m.Step == g.finishedAt {
		return
	}
	g.savedAt = time.Now()
	g.saver.Progress(g.inputLog.Recording(m), g.port.Score())
}

// saveIfDue is called after each move.
func (g *savedGame) saveIfDue(m *machine.Machine) {
	isDue := time.Since(g.savedAt) >= SaveEvery-g.start.MoveTime()
	if isDue {
		g.saveProgress(m)
	}
}

// finish enters the game among the scores, unless that has been done.
func (g *savedGame) finish(m *machine.Machine) store.Ranking {
	if m.Step != g.finishedAt {
		g.finishedAt = m.Step
		g.ranking = g.saver.Finish(g.inputLog.Recording(m), g.port.Score())
	}
	return g.ranking
}

func (g *savedGame) saveGIF(m *machine.Machine) string {
	return g.saver.SaveGIF(g.inputLog.Recording(m))
}
