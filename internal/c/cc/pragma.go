package cc

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/link"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
	"bgisnake/internal/c/vm"
)

// A hook is a function that Turbo C++ 3.0 calls before main or after it:
//
//	"#pragma" ("startup" | "exit") name [priority]
type hook struct {
	function  *ir.Object
	isStartup bool
	priority  int
}

type hooks []hook

// addConstructors takes the hooks that make and destroy a unit's globals. Those come before any of a pragma's.
func (h *hooks) addConstructors(unit *ir.Unit, isLibrary bool) {
	priority := 32
	if isLibrary {
		priority = 16
	}
	if unit.Startup != nil {
		*h = append(*h, hook{unit.Startup, true, priority})
	}
	if unit.Cleanup != nil {
		*h = append(*h, hook{unit.Cleanup, false, priority})
	}
}

// add takes the hooks from a unit's pragmas.
// Like any pragma that is not understood, one that names no function is passed over.
func (h *hooks) add(unit *ir.Unit, pragmas [][]token.Token) {
	const usualPriority = 100
	functions := map[string]*ir.Object{}
	for _, o := range unit.Globals {
		if o.Type.Kind == types.Function && o.IsDefined {
			name, _, _ := strings.Cut(o.Name, "(") // which in C++ has the parameters too
			functions[name] = o
		}
	}
	for _, words := range pragmas {
		isHook := len(words) >= 2 && (words[0].Is("startup") || words[0].Is("exit")) && functions[words[1].Text] != nil
		if !isHook {
			continue
		}
		priority, err := strconv.Atoi(words[len(words)-1].Text)
		if err != nil {
			priority = usualPriority
		}
		*h = append(*h, hook{functions[words[1].Text], words[0].Is("startup"), priority})
	}
}

// pointers returns the hooks in the order of their calls: at the start the lowest priority first, and at the end last.
func (h hooks) pointers(layout *link.Layout) (startup, cleanup []vm.Pointer) {
	slices.SortStableFunc(h, func(a, b hook) int { return cmp.Compare(a.priority, b.priority) })
	for _, hook := range h {
		if hook.isStartup {
			startup = append(startup, layout.Address(hook.function))
		} else {
			cleanup = append(cleanup, layout.Address(hook.function))
		}
	}
	slices.Reverse(cleanup)
	return startup, cleanup
}
