package library

import (
	"slices"
	"strings"

	"bgisnake/internal/platform"
)

// table has all the calls.
var table = slices.Concat(
	in(noHeader, sessionCalls),
	in(noHeader, recorderCalls),
	in(noHeader, recorderHardwareCalls),
	in(noHeader, runtimeCalls),
	in("graphics.h", graphicsCalls),
	in("graphics.h", driverCalls),
	in("conio.h", conioCalls),
	in("bios.h", biosCalls),
	in("dos.h", dosCalls),
	in("dos.h", dateCalls),
	in("dos.h", registerCalls),
	in("dos.h", portCalls),
	in("dos.h", vectorCalls),
	in("dos.h", lackingDOSCalls),
	onWindows("windows.h", windowsCalls...),
	onWindows("stdlib.h", inVM(waits, "void _sleep(unsigned milliseconds)", (*server).sleepMilliseconds)),
	onWindows("unistd.h", inVM(waits, "int usleep(unsigned microseconds)", (*server).sleepMicroseconds)),
	in(noHeader, standardCalls),
)

// noHeader is for calls that only our own C makes, or that a header of another package declares.
const noHeader = ""

// A call is one function of the C library.
type call struct {
	prototype
	number callNumber
	kind   kind
	header string
	// handler is the Go function that serves it; see [bind].
	handler any

	// sends, if not "", is the size in C of the data at the call's const pointer.
	sends string
	// body, if not "", is C that may answer without the pipe. In it, remote is the usual function.
	body string

	// work, if not nil, tells how many instructions of the virtual machine take as long as the call.
	// It is a function like handler, but may leave out the last parameters.
	work any
	// isNew says that Turbo C 2.0 does not have the call.
	isNew bool
	// isOnlyOnWindows says that no compiler for DOS has it.
	isOnlyOnWindows bool
	// secondHeader, if not "", declares it too in Turbo C++.
	secondHeader string
	// isLacking says that it is refused, and isIgnored that it does nothing. Their arguments are not read.
	isLacking, isIgnored bool
}

// A callNumber stands for a call on the pipe. Stored requests hold these, so a call keeps its number for good.
type callNumber int

// notPiped is the number of each call that only the virtual machine has.
const notPiped callNumber = -1

// A kind says how a call is served.
type kind int

const (
	draws    kind = iota // needs graphics mode, and is logged
	measures             // needs graphics mode
	prints               // is logged
	plain
	waits // turns to the keyboard or lets time pass, which may take a player any time
)

func (k kind) needsGraphics() bool { return k == draws || k == measures }
func (k kind) isLogged() bool      { return k == draws || k == prints }

// def makes a call that programs of every builder have.
func def(number callNumber, k kind, signature string, handler any) *call {
	return &call{prototype: parsePrototype(signature), number: number, kind: k, handler: handler}
}

// inVM makes a call that only programs in the virtual machine have.
func inVM(k kind, signature string, handler any) *call { return def(notPiped, k, signature, handler) }

// ignored makes a call that has nothing to do here, and returns 0 if anything.
func ignored(signature string) *call {
	c := inVM(plain, signature, func() {})
	c.isIgnored = true
	return c
}

// lacking makes a call that Turbo C has, and that ends the run here.
func lacking(signature string) *call {
	c := inVM(plain, signature, nil)
	c.handler = func(s *server) { s.refuse("bgisnake lacks %s", c.name) }
	c.isLacking = true
	return c
}

func (c *call) sending(size string) *call {
	c.sends = size
	return c
}

func (c *call) inC(body string) *call {
	c.body = body
	return c
}

func (c *call) costing(work any) *call {
	c.work = work
	return c
}

func (c *call) newInTurboCPP() *call {
	c.isNew = true
	return c
}

func (c *call) alsoIn(header string) *call {
	c.secondHeader = header
	return c
}

func in(header string, calls []*call) []*call {
	for _, c := range calls {
		c.header = header
	}
	return calls
}

func onWindows(header string, calls ...*call) []*call {
	for _, c := range calls {
		c.isOnlyOnWindows = true
	}
	return in(header, calls)
}

// internalPrefix keeps the names that our own C uses apart from a program's.
const internalPrefix = "__bgi_"

// shortName is the call's name in logs, and in the macro that holds its number.
func (c *call) shortName() string { return strings.TrimPrefix(c.name, internalPrefix) }

// isInVM reports whether a program in the virtual machine can make the call.
func (c *call) isInVM(p platform.Platform) bool {
	switch {
	case c.isOnlyOnWindows:
		return p == platform.WindowsConsole
	case p == platform.WindowsConsole:
		return c.header == "conio.h" || slices.Contains(alsoOnWindows, c.name)
	}
	isBorlands := c.number == notPiped || c.header != noHeader
	return isBorlands && (!c.isNew || p == platform.TurboCPP3)
}
