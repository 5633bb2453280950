package libc

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"strings"

	"bgisnake/bios"
	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/c/libc/heap"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/crand"
	"bgisnake/internal/platform"
)

// A Runtime is what the library keeps outside the program's memory, in one run.
type Runtime struct {
	env Environment
	m   *vm.Machine
	dos *dosfile.System

	heap, farHeap *heap.Heap // which in the large model are one
	graphics      graphicsMemory
	random        *bios.BIOS // for its rand alone
	windowsRandom crand.Microsoft

	exitFunctions []pointer
	isCleaningUp  bool
	handlers      map[int]pointer // by signal
	tokens        pointer         // where strtok goes on
	environ       pointer         // the list that putenv has allocated
	watched       int64           // the count of instructions at which watchLongCall last asked
	controlWord   uint16
	pushedBack    []byte // the key that cscanf has echoed and given to ungetch

	streams       pointer // _streams
	modes         pointer // _openfd
	stdinIsSet    bool    // it has its buffer, or is to have none
	stdoutIsSet   bool
	temporaries   uint16 // how many names tmpnam has tried
	mask          uint16 // umask's
	searches      searches
	hasEndedFiles bool
}

// New returns the library for one run.
func New(env Environment) *Runtime {
	system := dosfile.NewSystem(env.Disk, env.Console)
	system.HasLongNames = env.Platform == platform.WindowsConsole
	return &Runtime{
		env:         env,
		dos:         system,
		random:      bios.New(nil),
		handlers:    map[int]pointer{},
		controlWord: defaultControlWord,
	}
}

const (
	dosVersion       = 5
	prefixParagraphs = 16 // the size of the program segment prefix
)

// start does what start-up code does before any of the program's runs.
func (r *Runtime) start(m *vm.Machine) {
	r.m = m
	r.srand(uint(r.env.Seed))
	if r.isWindows() {
		r.heap = heap.NewFlat(m)
	} else {
		r.startInDOS()
	}
	r.openStandardStreams()
}

func (r *Runtime) startInDOS() {
	r.farHeap = heap.NewFar(r.m, r.env.Platform)
	r.heap = r.farHeap
	if !r.m.Program.Large {
		r.heap = heap.NewNear(r.m, r.env.Platform)
	}
	r.setInt(r.global("sys_nerr"), r.errorCount())
	r.setInt(r.global("_psp"), vm.CodeSegment-prefixParagraphs)
	r.setInt(r.global("_version"), dosVersion)
	r.m.SetByte(r.global("_osmajor"), dosVersion)
	r.fillCtype()
	r.fillFloatLimits()
	if r.isTurboC2() { // whose start-up code has just measured the environment
		r.m.SetSI(uint16(len(strings.Join(variables, "\x00") + "\x00\x00")))
	}
}

func (r *Runtime) isTurboC2() bool { return r.env.Platform == platform.TurboC2 }

func (r *Runtime) isWindows() bool { return r.env.Platform == platform.WindowsConsole }

// maxSize is a size that nothing exceeds.
func (r *Runtime) maxSize() uint {
	if r.isWindows() {
		return math.MaxInt32
	}
	return math.MaxUint16
}

// global returns the address of a variable of [Source], or of the program's own of that name.
func (r *Runtime) global(name string) pointer { return r.m.Program.Globals[name] }

// hasEnded reports whether the run is over, which each loop that waits or calls back must ask.
func (r *Runtime) hasEnded() bool { return r.m.Err() != nil }

func (r *Runtime) refuse(message string) {
	if !r.hasEnded() {
		r.env.Refuse(message)
		r.m.Stop(errors.New(message))
	}
}

// touch announces a pointer that a routine is about to use, if it is to device memory.
func (r *Runtime) touch(p pointer) pointer {
	r.m.CheckDevice(p)
	return p
}

// length is strlen.
func (r *Runtime) length(p pointer) int {
	length := bytes.IndexByte(r.m.View(p), 0)
	if length < 0 {
		length = len(r.m.String(p)) // which wraps round
	}
	r.m.Charge(length)
	return length
}

// text returns a copy of a string.
func (r *Runtime) text(p pointer) text { return r.m.Bytes(p, r.length(p)) }

// putText writes a string with its zero, and returns where. It does nothing at a null pointer.
func (r *Runtime) putText(p pointer, s string) pointer {
	if !vm.IsNull(p) {
		r.m.WriteString(p, []byte(s))
	}
	return p
}

func (r *Runtime) int(p pointer) int           { return r.m.Int(p) }
func (r *Runtime) setInt(p pointer, value int) { r.m.SetInt(p, value) }

// element returns the address of one in an array of pointers.
func (r *Runtime) element(array pointer, index int) pointer {
	return array.Add(index * r.m.PointerSize())
}

// callWith runs a function of the program that takes pointers, and returns its int.
func (r *Runtime) callWith(function pointer, arguments ...pointer) int {
	r.watchLongCall()
	slots := make([]uint32, 0, 4)
	for _, p := range arguments {
		slots = append(slots, r.m.PointerSlots(p)...)
	}
	result := r.m.Call(function, slots...)
	if r.isWindows() {
		return int(result)
	}
	return int(int16(result))
}

// watchLongCall lets the machine's owner end a call that takes very long. The machine itself asks only
// between instructions, and none run while qsort calls a routine such as strcmp.
func (r *Runtime) watchLongCall() {
	const callCost, interval = 20, 16 * vm.Slice
	r.m.Charge(callCost)
	if r.m.OnSlice != nil && r.m.Instructions() >= r.watched+interval {
		r.watched = r.m.Instructions()
		r.m.OnSlice()
	}
}

// at returns the address of a byte that a search has found, or null for an index of -1.
func at(p pointer, index int) pointer {
	if index < 0 {
		return 0
	}
	return p.Add(index)
}

// store writes a structure of fixed size, which like C's has no padding.
func (r *Runtime) store(p pointer, structure any) {
	data, _ := binary.Append(nil, binary.LittleEndian, structure) // only the type could make it fail
	r.m.Write(p, data)
}

// load reads such a structure.
func load[T any](r *Runtime, p pointer) (structure T) {
	_, _ = binary.Decode(r.bytes(p, binary.Size(structure)), binary.LittleEndian, &structure) // the size fits
	return structure
}
