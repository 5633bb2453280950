package compare

import (
	"context"

	"bgisnake/internal/calllog"
	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
)

// A Side is anything that turns a recording into pictures: a port, a native build, or a build by Turbo C in DOSBox.
type Side struct {
	// Label names it in a report.
	Label string
	// Program returns what plays a game with the given setup. The logger may be nil.
	Program func(context.Context, recording.Setup, calllog.Logger) (machine.Program, error)
	// LogsCalls says that it can tell which call drew what, and Quick that a game is cheap to play again.
	LogsCalls, Quick bool
}

// Port is the side of the Go ports.
var Port = Side{Label: "port", Program: portProgram, LogsCalls: true, Quick: true}

func portProgram(_ context.Context, setup recording.Setup, log calllog.Logger) (machine.Program, error) {
	p := port.New(setup)
	p.Log = log
	return p.Program, nil
}
