package library

import (
	"strings"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/platform"
)

// ReportComputing tells the machine of the instructions that have run since the last call, and of what comes next.
func (p *Process) ReportComputing(next machine.Intent) {
	if !p.WatchesWork() {
		return
	}
	each := dosInstructionTime
	if p.Platform == platform.WindowsConsole {
		each = windowsInstructionTime
	}
	count := p.vm.Instructions() - p.computedUntil
	p.skipCharges()
	p.Compute(time.Duration(count)*each, next)
}

// skipCharges keeps what a call has charged for its time here from being taken for the program's computing.
func (p *Process) skipCharges() { p.computedUntil = p.vm.Instructions() }

// timesCalls reports whether it is worth working out what a call took in DOS.
func (p *Process) timesCalls() bool { return p.OnBusy != nil && p.Platform != platform.WindowsConsole }

// beforeCall reports the computing that has led up to a call, and the time of the call itself.
func (p *Process) beforeCall(r *routine, v *invocation) {
	if !p.WatchesWork() {
		return
	}
	p.ReportComputing(r.intentWith(v))
	if !p.timesCalls() || r.kind == waits {
		return
	}
	p.Work(callTime)
	if r.measure != nil {
		r.measure(v)
		p.Work(time.Duration(v.result))
	}
}

func (p *Process) chargePrinting(text []byte) {
	p.ReportComputing(machine.ToDraw)
	if p.timesCalls() {
		p.Work(p.timeOfPrinting(text))
	}
	p.vm.Charge(p.printWork(text))
	p.skipCharges()
}

// intents has the calls that do not simply draw if they are logged, and leave the screen alone if not.
var intents = map[string]machine.Intent{
	"cleardevice": machine.ToClear, "clearviewport": machine.ToClear, "clrscr": machine.ToClear,
	// These may write to the palette.
	"outportb": machine.ToDraw, "outport": machine.ToDraw, "outp": machine.ToDraw, "outpw": machine.ToDraw,
}

func intentOf(c *call) machine.Intent {
	intent, isListed := intents[c.name]
	if !isListed && c.kind.isLogged() {
		return machine.ToDraw
	}
	return intent
}

// intentWith returns the routine's intent, which for system depends on the command.
func (r *routine) intentWith(v *invocation) machine.Intent {
	if r.name == "system" && strings.Contains(strings.ToLower(v.pointees[0].text()), "cls") {
		return machine.ToClear
	}
	return r.intent
}
