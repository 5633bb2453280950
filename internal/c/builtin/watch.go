package builtin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"bgisnake/internal/c/library"
	"bgisnake/internal/c/token"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/machine"
)

const (
	// instructionTime is about what an instruction takes. It turns a time into a count, and no clock is read.
	instructionTime = 2 * time.Nanosecond
	// defaultTimeout is how long a program may run without a delay or a look at the keyboard.
	defaultTimeout = 3 * time.Second
)

// A watch ends a run whose context has ended, or that has made no progress for too many instructions.
type watch struct {
	executable *Executable
	machine    *machine.Machine
	process    *library.Process
	cpu        *vm.Machine
	limit      int64

	// As they were when the program was last seen to make progress.
	progress     library.Progress
	outputs      int
	instructions int64
}

func newWatch(e *Executable, m *machine.Machine, p *library.Process, cpu *vm.Machine, timeout time.Duration) *watch {
	limit := int64(cmp.Or(timeout, defaultTimeout) / instructionTime)
	return &watch{executable: e, machine: m, process: p, cpu: cpu, limit: limit}
}

// check is called after each slice of instructions.
func (w *watch) check() {
	if err := context.Cause(w.machine.Context()); err != nil {
		w.cpu.Stop(err)
		return
	}
	progress, outputs := w.process.Progress()
	switch {
	case progress != w.progress:
		w.progress, w.outputs, w.instructions = progress, outputs, w.cpu.Instructions()
	case w.cpu.Instructions()-w.instructions > w.limit:
		w.cpu.Stop(w.endless(outputs - w.outputs))
	}
}

func (w *watch) endless(outputs int) error {
	const million = 1_000_000
	what, did := library.Endless(outputs)
	message := fmt.Sprintf("%s after step %d: the program %s for %d million instructions "+
		"without a delay or a look at the keyboard", what, w.machine.Step, did, w.limit/million)
	place := w.executable.innermost(append([]token.Pos{w.nextPosition()}, w.cpu.Backtrace()...))
	return errors.New(w.executable.source.Complaint(place, message))
}

// nextPosition returns that of the instruction which is about to run. A backtrace
// has the one before it, and at the top of a loop that is not in the loop.
func (w *watch) nextPosition() token.Pos {
	program := w.cpu.Program
	defer func() { w.cpu.Program = program }()
	shifted := *program
	shifted.Positions = slices.Concat(program.Positions[1:], []token.Pos{{}})
	w.cpu.Program = &shifted
	return w.cpu.Backtrace()[0]
}
