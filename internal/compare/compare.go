// Package compare plays the same keys to a C program and to a port, and compares every frame.
package compare

import (
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A Result is what came of one game.
type Result struct {
	Frames     int
	Moves      recording.Step
	Difference *Difference // nil if the two agree
}

// Game plays a recording to a C program and to the recording's port.
func Game(program machine.Program, rec recording.Recording) (Result, error) {
	result, parting, err := race(program, rec)
	if err == nil && parting != nil {
		result.Difference, err = explain(program, rec, *parting)
	}
	return result, err
}

// A parting is where two runs stop agreeing.
type parting struct {
	agreed  int // frames
	step    recording.Step
	c, port machine.Frame // the next frame of each, or noFrame
}

var noFrame = machine.Frame{Step: recording.NoEnd}

// race runs the port, and then the C program until a frame differs.
func race(program machine.Program, rec recording.Recording) (Result, *parting, error) {
	var frames []machine.Frame
	port, _ := machine.Replay(rec, machine.Observers{OnFrame: func(_ *machine.Machine, frame machine.Frame) error {
		frames = append(frames, frame)
		return nil
	}})
	result := Result{Frames: len(frames), Moves: port.Step}
	frames = append(frames, noFrame)

	// An edited copy may never die. One step more than the port made is enough to show it.
	rec.End = min(rec.End, port.Step+1)
	p := parting{c: noFrame}
	_, err := machine.Run(program, machine.NewScript(rec), machine.Observers{OnFrame: func(_ *machine.Machine, frame machine.Frame) error {
		if frame != frames[p.agreed] {
			p.c = frame
			return machine.ErrStop
		}
		p.agreed++
		return nil
	}})
	if err != nil {
		return result, nil, err
	}
	if p.port = frames[p.agreed]; p.port == p.c {
		return result, nil, nil
	}
	p.step = min(p.c.Step, p.port.Step)
	return result, &p, nil
}
