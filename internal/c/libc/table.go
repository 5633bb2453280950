package libc

import (
	"slices"
	"strings"
	"sync"

	"bgisnake/internal/c/vm"
)

// A call is an entry of the table.
type call struct {
	// headers are those that declare it, without ".h". One with a plus does so only in Turbo C++ 3.0.
	headers   string
	signature string
	binding   binding
}

// A section is a part of the table.
type section struct {
	variant variant
	calls   []call
}

// table has all calls. Each section stands in the file of its Go functions.
var table = sync.OnceValue(func() []section {
	return []section{
		{plain, slices.Concat(
			processCalls, signalCalls, environmentCalls, errorCalls, allocCalls, memoryCalls, stringCalls,
			otherStringCalls, ctypeCalls, numberCalls, sortCalls, mathCalls, otherMathCalls, timeCalls, localeCalls,
			streamCalls, transferCalls, positionCalls, formatCalls, consoleCalls, handleCalls, fileCalls, folderCalls,
			searchCalls, pathCalls, temporaryCalls, dosCalls,
		)},
		{farPointers, derive(slices.Concat(memoryCalls, stringCalls), "_f", "", " *", " far *")},
		{longDoubles, append(derive(mathCalls, "", "l", "double", "long double"), longMathCalls...)},
	}
})

// derive returns Turbo C++ 3.0's variants of some calls, which have other names and another type.
func derive(calls []call, prefix, suffix, oldType, newType string) []call {
	derived := slices.Clone(calls)
	for i, c := range calls {
		signature := strings.Replace(c.signature, c.name()+"(", prefix+c.name()+suffix+"(", 1)
		derived[i].signature = strings.ReplaceAll(signature, oldType, newType)
		derived[i].headers = strings.Join(strings.Fields(strings.ReplaceAll(c.headers, "+", "")), "+ ") + "+"
	}
	return derived
}

func (c call) name() string {
	before, _, _ := strings.Cut(c.signature, "(")
	return before[strings.LastIndexAny(before, " *")+1:]
}

// The bindings of calls that have no Go function.
var (
	// elsewhere is for a call that is in [Source], or that needs the screen or the clock. It is only declared.
	elsewhere = binding{}
	// refused is for one that cannot be given.
	refused = binding{call: func(f *invocation) { f.refuse("bgisnake lacks " + f.name) }}
)

type routine struct {
	call    func(*invocation)
	variant variant
}

var (
	dosRoutines     = sync.OnceValue(func() map[string]routine { return routinesOf(table()...) })
	windowsRoutines = sync.OnceValue(func() map[string]routine { return routinesOf(section{plain, windowsTable()}) })
)

func routinesOf(sections ...section) map[string]routine {
	const enough = 512
	byName := make(map[string]routine, enough)
	for _, s := range sections {
		for _, c := range s.calls {
			if c.binding.call != nil {
				byName[c.name()] = routine{c.binding.call, s.variant}
			}
		}
	}
	return byName
}

// Has reports whether DOS has a routine of this name.
func Has(name string) bool {
	_, ok := dosRoutines()[name]
	return ok
}

// Routine returns a call by its name. It is for the machine that is given to [Runtime.Main].
func (r *Runtime) Routine(name string) (vm.Routine, bool) {
	routines := dosRoutines
	if r.isWindows() {
		routines = windowsRoutines
	}
	found, ok := routines()[name]
	if !ok {
		return nil, false
	}
	// One frame serves nested calls too, since all arguments are read before a Go function starts.
	f := &invocation{Runtime: r, name: name, variant: found.variant}
	return func(m *vm.Machine) {
		f.args = m.Args()
		found.call(f)
	}, true
}
