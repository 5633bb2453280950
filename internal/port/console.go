package port

import (
	"time"

	"bgisnake/game"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/winconsole"
)

func (p *Port) playConsole(m *machine.Machine) error {
	var system game.Windows = windows{m, winconsole.Attach(m)}
	if p.Log != nil {
		system = loggedWindows{system, p.Log}
	}
	rules := game.ConsoleRules{FirstListing: p.setup.Game == recording.ConsoleFirst, FairFood: p.setup.FairFood}
	console := game.NewConsole(system, uint32(p.setup.Seed), rules)
	p.score = console.Score
	console.Main()
	return nil
}

// windows is a machine as a [game.Windows].
type windows struct {
	machine *machine.Machine
	console *winconsole.Console
}

func (w windows) GetAsyncKeyState(key game.VirtualKey) uint16 {
	return w.console.GetAsyncKeyState(winconsole.VirtualKey(key))
}

func (w windows) Sleep(ms uint32) { w.machine.Sleep(time.Duration(ms) * time.Millisecond) }

func (w windows) Cls() { w.machine.Screen.Clear() }

var lineEnd = []byte{'\n'}

func (w windows) Println(line []byte) {
	w.machine.Screen.Print(line)
	w.machine.Screen.Print(lineEnd)
}

func (w windows) Getchar() { w.machine.AwaitEnter() }
