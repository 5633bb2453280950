package port

import (
	"time"

	"bgisnake/game"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/winconsole"
)

func (p *Port) playConsole(m *machine.Machine) error {
	follower := &dequeFollower{}
	var system game.Windows = windows{m, winconsole.Attach(m), follower}
	if p.Log != nil {
		system = loggedWindows{system, p.Log}
	}
	rules := game.ConsoleRules{FirstListing: p.setup.Game == recording.ConsoleFirst, FairFood: p.setup.FairFood}
	console := game.NewConsole(system, uint32(p.setup.Seed), rules)
	follower.console = console
	p.score, p.diagram = console.Score, follower.diagram
	console.Main()
	return nil
}

// windows is a machine as a [game.Windows].
type windows struct {
	machine  *machine.Machine
	console  *winconsole.Console
	follower *dequeFollower
}

func (w windows) GetAsyncKeyState(key game.VirtualKey) uint16 {
	return w.console.GetAsyncKeyState(winconsole.VirtualKey(key))
}

func (w windows) Sleep(ms uint32) {
	w.machine.Sleep(time.Duration(ms) * time.Millisecond)
	w.follower.beforeMove()
}

func (w windows) Cls() {
	w.follower.afterMove()
	w.machine.Screen.Clear()
}

var lineEnd = []byte{'\n'}

func (w windows) Println(line []byte) {
	w.machine.Screen.Print(line)
	w.machine.Screen.Print(lineEnd)
}

func (w windows) Getchar() { w.machine.AwaitEnter() }
