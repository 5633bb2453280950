package builtin

import (
	"errors"
	"slices"

	"bgisnake/internal/c/libc"
	"bgisnake/internal/c/library"
	"bgisnake/internal/c/source"
	"bgisnake/internal/c/token"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/machine"
)

// faults are the errors by which the virtual machine says that a program has crashed.
var faults = []error{
	vm.ErrDivideByZero, vm.ErrDivideOverflow, vm.ErrStackOverflow, vm.ErrSmashedStack, vm.ErrBadCall, vm.ErrBadJump,
	vm.ErrNullPointer, vm.ErrWildPointer, libc.ErrBufferTooSmall,
}

// Run runs the program on a machine.
func (e *Executable) Run(m *machine.Machine, options library.Options) error {
	process := library.NewProcess(m, e.source, options)
	runtime := libc.New(libc.Environment{
		Platform: e.source.Platform,
		Console:  process,
		Disk:     options.Disk,
		Seed:     m.Platform.Seed(options.Seed),
		Now:      process.Now,
		Decode:   e.source.Decode,
		Refuse:   process.Refuse,
	})
	defer runtime.Close() // also when the player unwinds the run

	cpu := vm.New(e.program, e.routines(process, runtime))
	if m.OnMistake != nil {
		cpu.Check(func(r vm.Report) { m.OnMistake(e.mistake(r, m)) })
	}
	process.Start(cpu, func() source.Location { return e.innermost(cpu.Backtrace()) })
	watch := newWatch(e, process, cpu)
	cpu.OnSlice = watch.check
	if options.Tracer != nil {
		trace(cpu, m, options.Tracer)
		defer watch.tellTracer() // of the last slice
	}

	err := runtime.Main(cpu)
	process.CatchUp()
	switch {
	case errors.Is(err, library.ErrExited):
		return nil
	case errors.Is(err, libc.ErrAborted):
		m.Aborted = true
		return nil
	case slices.Contains(faults, err):
		return process.Crashed(err)
	}
	return err
}

// routines returns one for each of the program's imports. The linker has made sure that they exist.
func (e *Executable) routines(process *library.Process, runtime *libc.Runtime) []vm.Routine {
	routines := make([]vm.Routine, len(e.program.Imports))
	for i, name := range e.program.Imports {
		routine, ok := process.Routine(name)
		if !ok {
			routine, _ = runtime.Routine(name)
		}
		routine = withTracedText(name, routine, process.Tracer)
		routines[i] = withHeapEffect(name, routine, process, runtime)
	}
	return routines
}

// withHeapEffect adds to a routine of graphics.h what it does to the program's heap.
func withHeapEffect(name string, routine vm.Routine, process *library.Process, runtime *libc.Runtime) vm.Routine {
	switch name {
	case "initgraph":
		return func(m *vm.Machine) {
			fits := runtime.AllocateForGraphics()
			if !fits {
				process.Notice("has no memory left for initgraph, which takes 4 KiB each time until closegraph; " +
					"it goes on here, but under DOS initgraph fails")
			}
			m.Unchecked(func() { routine(m) }) // since its path may be null
		}
	case "closegraph":
		return func(m *vm.Machine) {
			runtime.FreeForGraphics()
			routine(m)
		}
	}
	return routine
}

// innermost returns the first location of a backtrace that is in the user's source.
func (e *Executable) innermost(backtrace []token.Pos) source.Location {
	for _, pos := range backtrace {
		location := locationOf(e.source, pos)
		if location.Line > 0 {
			return location
		}
	}
	return source.Location{}
}
