package library

import (
	"strings"
	"sync"

	"bgisnake/internal/c/vm"
	"bgisnake/internal/machine"
	"bgisnake/internal/platform"
)

// A routine is a call as a program in the virtual machine makes it.
type routine struct {
	*call
	invoke func(*invocation)
	// weigh finds the call's work here, and measure its time in DOS. Either may be nil.
	weigh, measure func(*invocation)
	baseCost       int
	intent         machine.Intent
	passing        []passing // by parameter
}

// A passing is the way in which an argument is on the stack.
type passing int

const (
	asInt passing = iota
	asUnsigned
	asLong
	asPointer // of the memory model's size
	asFarPointer
)

var routinesByPlatform = [...]func() map[string]*routine{
	platform.TurboC2:        onFirstUse(platform.TurboC2),
	platform.TurboCPP3:      onFirstUse(platform.TurboCPP3),
	platform.WindowsConsole: onFirstUse(platform.WindowsConsole),
}

func onFirstUse(p platform.Platform) func() map[string]*routine {
	return sync.OnceValue(func() map[string]*routine { return makeRoutines(p) })
}

func routines(p platform.Platform) map[string]*routine { return routinesByPlatform[p]() }

// Has reports whether a [Process] has a routine of some name.
func Has(p platform.Platform, name string) bool { return routines(p)[name] != nil }

func makeRoutines(p platform.Platform) map[string]*routine {
	byName := map[string]*routine{}
	for _, c := range table {
		if c.isInVM(p) {
			byName[c.name] = newRoutine(c)
		}
	}
	return byName
}

func newRoutine(c *call) *routine {
	r := &routine{call: c, invoke: bind(c.handler), baseCost: callWork, intent: intentOf(c)}
	if c.name == "putpixel" || c.name == "getpixel" {
		r.baseCost = pixelWork
	}
	if c.work != nil {
		r.weigh = bind(c.work)
	}
	if timeOf, ok := callTimes[c.name]; ok {
		r.measure = bind(timeOf)
	}
	if c.isLacking || c.isIgnored {
		return r
	}
	for _, p := range c.parameters {
		r.passing = append(r.passing, c.passingOf(p.cType))
	}
	return r
}

// takesFarPointers reports whether the call does so in every memory model.
func (c *call) takesFarPointers() bool { return c.header == "graphics.h" }

func (c *call) passingOf(t cType) passing {
	switch {
	case t.isPointer() && c.takesFarPointers():
		return asFarPointer
	case t.isPointer():
		return asPointer
	case t == "long" || t == vectorType:
		return asLong
	case strings.HasPrefix(string(t), "unsigned"):
		return asUnsigned
	}
	return asInt
}

// cost returns how many instructions to charge for a call.
func (r *routine) cost(v *invocation) int {
	if r.weigh == nil {
		return r.baseCost
	}
	r.weigh(v)
	return r.baseCost + v.result
}

func (p *Process) readArguments(r *routine, v *invocation) {
	args := p.vm.Args()
	for i, how := range r.passing {
		switch how {
		case asInt:
			v.numbers[i] = args.Int()
		case asUnsigned:
			v.numbers[i] = int(args.Unsigned())
		case asLong:
			v.numbers[i] = int(args.Long())
		case asPointer:
			p.takePointer(r.parameters[i], i, args.Pointer())
		case asFarPointer:
			p.takePointer(r.parameters[i], i, args.FarPointer())
		}
	}
}

func (p *Process) takePointer(param parameter, index int, at vm.Pointer) {
	v := &p.invocation
	p.vm.CheckDevice(at)
	p.memories[index] = memory{p.vm, at}
	v.pointees[index] = &p.memories[index]
	v.numbers[index] = int(at)
	if param.isIntPointer() {
		v.numbers[index] = p.vm.Int(at)
	}
}

func (p *Process) giveResults(r *routine, v *invocation) {
	for i, how := range r.passing {
		if how >= asPointer && r.parameters[i].isIntPointer() {
			p.memories[i].putInts(v.numbers[i])
		}
	}
	switch {
	case r.result == "void" && p.Platform == platform.WindowsConsole:
		p.vm.SetResult(0) // as Sleep does, which shows in a function that ends with it and has no return
	case r.result == "void" || r.isLacking:
	case r.isIgnored:
		p.vm.SetResult(0)
	case r.result.isPointer():
		buffer := p.vm.Program.Globals[r.buffer()]
		p.vm.Write(buffer, v.pointed)
		p.vm.SetResult(int32(buffer))
	default:
		p.vm.SetResult(int32(v.result))
	}
}

// maxPointed is the most bytes that a call's result points to.
const maxPointed = 48

// buffer names the variable that the call's result points to.
func (c *call) buffer() string { return internalPrefix + c.name }

// A memory is what a pointer of a program in the virtual machine points to.
type memory struct {
	vm *vm.Machine
	at vm.Pointer
}

func (m *memory) text() string {
	text := m.vm.String(m.at)
	m.vm.Charge(byteWork * len(text))
	return string(text)
}

func (m *memory) bytes(count int) []byte {
	count = min(max(count, 0), vm.SegmentSize)
	m.vm.Charge(byteWork * count)
	return m.vm.Bytes(m.at, count)
}

func (m *memory) ints(count int) []int {
	intSize := m.vm.IntSize()
	values := make([]int, min(max(count, 0), vm.SegmentSize/intSize))
	m.vm.Charge(byteWork * intSize * len(values))
	for i := range values {
		values[i] = m.vm.Int(m.at.Add(intSize * i))
	}
	return values
}

func (m *memory) putBytes(data ...byte) {
	m.vm.Charge(byteWork * len(data))
	m.vm.Write(m.at, data)
	m.at = m.at.Add(len(data))
}

func (m *memory) putInts(values ...int) {
	for _, value := range values {
		m.vm.SetInt(m.at, value)
		m.at = m.at.Add(m.vm.IntSize())
	}
}
