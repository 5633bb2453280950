package library

import (
	"bytes"
	"strconv"
	"time"

	"bgisnake/internal/c/source"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/calllog"
	"bgisnake/internal/machine"
)

// A Process serves the calls of one run of a program in the virtual machine.
// It is also the console and the clock that the rest of the C library works with.
type Process struct {
	*server
	vm         *vm.Machine
	invocation invocation
	memories   [maxParameters]memory
	quiet      quietPolls
	vga        vgaPorts
	// computedUntil is the count of instructions up to which the machine knows of the program's computing.
	computedUntil int64

	vectors     vectors
	biosData    *biosData
	statusReads int // of the video card's status in this frame
	idleWatch

	// What DOS keeps for a program, and only gives back.
	switchChar            byte
	verifies, checksBreak bool
}

// NewProcess returns a process, whose routines must not run before [Process.Start].
func NewProcess(m *machine.Machine, program *source.Program, options Options) *Process {
	p := &Process{server: newServer(m, program, options), switchChar: '/'}
	p.invocation = invocation{server: p.server, caller: p}
	return p
}

// Start gives the process its virtual machine, and a function that tells where in the user's source that is.
func (p *Process) Start(m *vm.Machine, location func() source.Location) {
	p.vm, p.location = m, location
	m.OnUnmapped = p.refuseDevice
	if !m.Program.IsFlat {
		p.attachDevices()
	}
	if registers, ok := m.Program.Globals[pseudoRegisters]; ok {
		store(m, registers, p.firstRegisters())
	}
}

// Routine returns the routine of a call for which [Has] is true.
func (p *Process) Routine(name string) (vm.Routine, bool) {
	c, ok := routines(p.Platform)[name]
	if !ok {
		return nil, false
	}
	return p.withQuietPolls(name, func(*vm.Machine) { p.call(c) }), true
}

func (p *Process) call(c *routine) {
	p.CatchUp()
	v := &p.invocation
	p.readArguments(c, v)
	p.beforeCall(c, v)
	cost := c.cost(v)
	p.vm.Charge(cost)
	if c.kind == draws {
		p.drawingWork += int64(cost)
	}
	if p.admit(c.call, v) {
		c.invoke(v)
		p.giveResults(c, v)
	}
	p.skipCharges()
	p.stopIfEnded()
}

func (p *Process) stopIfEnded() {
	if p.ended != nil {
		p.vm.Stop(p.ended)
	}
}

// Refuse ends the run with a message about the line that the program is at.
func (p *Process) Refuse(message string) {
	p.refuse("%s", message)
	p.stopIfEnded()
}

// Crashed returns the [machine.ErrCrashed] for a fault at the line that the program is at.
func (p *Process) Crashed(fault error) error {
	p.crash(fault.Error())
	return crashError{p.ended}
}

type crashError struct{ error }

func (crashError) Is(target error) bool { return target == machine.ErrCrashed }

// Progress returns how far the program has come, and how many calls that draw or print it has made.
func (p *Process) Progress() (_ Progress, outputs int) {
	p.CatchUp()
	return p.progress(), p.outputs
}

// Now reads the program's clock.
func (p *Process) Now() time.Time {
	p.CatchUp()
	return p.now()
}

// Print writes to the standard output.
func (p *Process) Print(text []byte) {
	p.CatchUp()
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")) // which shows the same, and is what logs have
	p.chargePrinting(text)
	p.noteOutput(func() calllog.Call { return calllog.Call{Name: calllog.Print, Text: string(text)} })
	p.print(text)
}

// CPrint writes as cputs does.
func (p *Process) CPrint(text []byte) {
	p.CatchUp()
	p.chargePrinting(text)
	direct, scrolls := p.isSet("directvideo"), p.isSet("_wscroll")
	p.noteOutput(func() calllog.Call {
		args := []string{strconv.Itoa(truth(direct)), strconv.Itoa(truth(scrolls))}
		return calllog.Call{Name: "cprint", Args: args, Text: string(text)}
	})
	p.cprint(text, direct, scrolls)
}

// isSet reads one of conio's variables, which are set unless the program has cleared them.
func (p *Process) isSet(variable string) bool {
	at, exists := p.vm.Program.Globals[variable]
	return !exists || p.vm.Word(at) != 0
}

// Notice tells the user something about the program, once.
func (p *Process) Notice(text string) { p.notice(text) }

// ReadLine lets a line be typed and edited. It ends in '\n'.
func (p *Process) ReadLine() []byte {
	p.CatchUp()
	return p.readLine()
}

// Getch is getch.
func (p *Process) Getch() byte {
	p.CatchUp()
	return p.getch()
}

// Ungetch is ungetch.
func (p *Process) Ungetch(char byte) {
	p.CatchUp()
	p.ungetch(int(char))
}

func (p *Process) putch(char byte) byte {
	p.CPrint([]byte{char})
	return char
}

func (p *Process) getche() byte {
	char := p.getch()
	if char == 0 {
		return 0
	}
	return p.putch(char)
}
