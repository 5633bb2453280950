package builtin

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"bgisnake/internal/c/library"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/coverage"
	"bgisnake/internal/machine"
)

const (
	// hostInstructionTime is about what an instruction takes here. It turns a time into a count; no clock is read.
	hostInstructionTime = 2 * time.Nanosecond
	// defaultTimeout is how long a program may run without a delay or a look at the keyboard.
	defaultTimeout = 3 * time.Second
	// screenReadWork is how many instructions take as long as reading a small change of the screen.
	screenReadWork = 1000
)

// A watch ends a run whose context has ended, that has made no
// progress for too many instructions, or that has run for as many unattended.
type watch struct {
	executable *Executable
	process    *library.Process
	cpu        *vm.Machine
	limit      int64

	// As they were when the program was last seen to make progress.
	progress   library.Progress
	outputs    int
	atProgress int64
	// atAttended is the work that was done when it last had a player.
	atAttended int64
	// As they were at the last check.
	pauses, drawings int
}

func newWatch(e *Executable, p *library.Process, cpu *vm.Machine) *watch {
	limit := int64(cmp.Or(p.Timeout, defaultTimeout) / hostInstructionTime)
	return &watch{executable: e, process: p, cpu: cpu, limit: limit}
}

// check is called after each slice of instructions.
func (w *watch) check() {
	if err := context.Cause(w.process.Context()); err != nil {
		w.cpu.Stop(err)
		return
	}
	progress, outputs := w.process.Progress()
	w.process.ReportComputing(machine.ToOther)
	work := w.work()
	w.followAnimation(work)
	w.tellTracer()
	if progress != w.progress {
		w.progress, w.outputs, w.atProgress = progress, outputs, work
		if !w.process.IsUnattended() {
			w.atAttended = work
		}
	}
	if work-w.atAttended > w.limit {
		madeProgress := work-w.atProgress < w.limit/2
		w.stop(outputs-w.outputs, madeProgress)
	}
}

// followAnimation takes pictures for progress, in a program that has neither delays nor polls.
// A person can close the window on one that only draws. Anyone else needs it to pause, and waits only so long.
func (w *watch) followAnimation(work int64) {
	p := w.process
	hasPerson := p.OnBusy != nil && p.Script == nil
	switch {
	case hasPerson && p.Drawings() != w.drawings:
		w.atProgress, w.atAttended = work, work
	case p.Pauses > w.pauses:
		w.atProgress = work
	}
	w.pauses, w.drawings = p.Pauses, p.Drawings()
}

func (w *watch) tellTracer() {
	const trapWork = 25
	tracer := w.process.Tracer
	if tracer != nil && tracer.OnWork != nil {
		tracer.OnWork(coverage.Work(w.work() + trapWork*w.cpu.Traps()))
	}
}

func (w *watch) work() int64 {
	return w.cpu.Instructions() + screenReadWork*int64(w.process.ScreenReads)
}

func (w *watch) stop(outputs int, madeProgress bool) {
	const million = 1_000_000
	length := fmt.Sprint(w.limit/million, " million instructions")
	stall := library.Stall{Length: length, Outputs: outputs, MadeProgress: madeProgress}
	stall.IsUnattended, stall.Steps = w.process.IsUnattended(), w.process.Step
	what, details := stall.Describe()
	message := fmt.Sprintf("%s after step %d: %s", what, w.process.Step, details)
	location := w.executable.innermost(w.cpu.Backtrace())
	w.cpu.Stop(stall.WithMessage(w.executable.source.Complaint(location, message)))
}
