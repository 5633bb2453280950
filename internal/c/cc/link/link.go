// Package link joins checked units into one program. It finds what each name stands for,
// and puts the variables where Turbo C and its linker would.
package link

import (
	"errors"
	"maps"
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/platform"
)

// Options say what a program is linked for.
type Options struct {
	Platform platform.Platform
	Large    bool
	// HasRoutine reports whether the library has a function in Go.
	HasRoutine func(name string) bool
}

// A Layout is a program that lacks only its code.
type Layout struct {
	*vm.Program
	Options
	// Definitions are the functions to make code for. Each has the same index in [vm.Program.Functions].
	Definitions []*ir.Function

	externals map[string]*ir.Object // the definition of each
	addresses map[*ir.Object]vm.Pointer
	indexes   map[*ir.Object]int // in Functions
	imports   map[string]int     // likewise
	results   map[*ir.Function]vm.Pointer
}

// An Error is a program whose units do not fit together.
type Error struct {
	Errors token.ErrorList
	// Missing are the names that are used and not defined.
	Missing []string
}

func (e *Error) Error() string { return e.Errors.Error() }

func (e *Error) add(pos token.Pos, format string, args ...any) {
	e.Errors = append(e.Errors, token.Errorf(pos, format, args...))
}

// ErrNoRoomForStack says that a program needs the large model.
var ErrNoRoomForStack = errors.New("the variables leave no room for the stack")

// Link links a program's units. The last is the library's, whose definitions give way to the program's own.
func Link(units []*ir.Unit, options Options) (*Layout, error) {
	l := &Layout{
		Program: &vm.Program{Large: options.Large, Globals: map[string]vm.Pointer{}}, Options: options,
		externals: map[string]*ir.Object{}, addresses: map[*ir.Object]vm.Pointer{}, indexes: map[*ir.Object]int{},
		imports: map[string]int{}, results: map[*ir.Function]vm.Pointer{},
	}
	failure := &Error{}
	for i, unit := range units {
		l.define(unit, i == len(units)-1, failure)
	}
	for _, unit := range units {
		l.resolve(unit, failure)
	}
	if failure.Errors != nil {
		return nil, failure
	}
	if err := l.placeVariables(units); err != nil {
		return nil, err
	}
	for name, o := range l.externals {
		l.Globals[name] = l.Address(o)
	}
	return l, nil
}

// define takes in a unit's definitions. Several units may define one variable, if only one gives it a value.
func (l *Layout) define(unit *ir.Unit, isLibrary bool, failure *Error) {
	for _, o := range unit.Globals {
		if !o.IsDefined || o.Storage != ir.External {
			continue
		}
		old := l.externals[o.Name]
		switch {
		case old == nil:
			l.externals[o.Name] = o
		case isLibrary, old.IsShared && o.IsShared:
		case isFunction(old) || isFunction(o) || old.Data != nil && o.Data != nil:
			failure.add(o.Pos, "'%s' is defined in another file too", o.Name)
		case o.Data != nil:
			l.externals[o.Name] = o
		}
	}
	for _, f := range unit.Functions {
		l.indexes[f.Object] = len(l.Functions)
		l.Functions = append(l.Functions, vm.Function{Name: f.Name})
		l.Definitions = append(l.Definitions, f)
	}
}

func isFunction(o *ir.Object) bool { return o.Type.Kind == types.Function }

// resolve makes sure that all that a unit uses is defined.
func (l *Layout) resolve(unit *ir.Unit, failure *Error) {
	const mostErrors = 5
	for _, o := range unit.Globals {
		definition := l.definition(o)
		switch {
		case o.Uses == 0 || len(failure.Errors) >= mostErrors:
		case definition != nil && isFunction(definition) != isFunction(o):
			failure.add(o.FirstUse, "'%s' is '%v' in another file", o.Name, definition.Type)
		case definition != nil:
		case isFunction(o) && l.HasRoutine(o.Name):
			l.importRoutine(o.Name)
		default:
			failure.Missing = append(failure.Missing, o.Name)
			failure.Errors = append(failure.Errors, l.undefined(o, unit))
		}
	}
	if len(l.Functions) > vm.MaxFunctions {
		failure.add(l.Definitions[0].Pos, "the program has more functions than the limit of %d", vm.MaxFunctions)
	}
}

// undefined suggests a name that the program defines, or one that its headers declare.
func (l *Layout) undefined(o *ir.Object, unit *ir.Unit) *token.Error {
	const lacking = "bgisnake lacks %s, and the program does not define it"
	if o.Pos.IsInLibrary() { // so it is spelled rightly
		return token.Errorf(o.FirstUse, lacking, o.Name)
	}
	names := slices.Collect(maps.Keys(l.externals))
	for _, other := range unit.Globals {
		if other.IsDefined || other.Pos.IsInLibrary() {
			names = append(names, other.Name)
		}
	}
	suggestion := token.Suggest(o.Name, slices.Values(names))
	if suggestion != "" {
		return token.Errorf(o.FirstUse, "'%s' is not defined%s", o.Name, suggestion)
	}
	isOnlyCalled := o.Pos == o.FirstUse
	if isOnlyCalled {
		return token.Errorf(o.FirstUse, lacking, o.Name)
	}
	return token.Errorf(o.FirstUse, "'%s' is declared, but not defined; is a source file missing?", o.Name)
}

func (l *Layout) importRoutine(name string) {
	if _, isImported := l.imports[name]; isImported {
		return
	}
	l.imports[name] = len(l.Functions)
	l.Functions = append(l.Functions, vm.Function{Name: name, Entry: int32(len(l.Imports)), IsImport: true})
	l.Imports = append(l.Imports, name)
}

// definition returns the object that a declaration stands for, or nil if no unit has it.
func (l *Layout) definition(o *ir.Object) *ir.Object {
	if o.Storage == ir.Static && o.IsDefined {
		return o
	}
	found := l.externals[o.Name]
	// A program's variable may have the name of a call that only the library makes, such as open.
	isLibrarysCall := isFunction(o) && o.FirstUse.IsInLibrary()
	if found != nil && isLibrarysCall && !isFunction(found) {
		return nil
	}
	return found
}

// Index returns where a function is in [vm.Program.Functions].
func (l *Layout) Index(function *ir.Object) int {
	if definition := l.definition(function); definition != nil {
		return l.indexes[definition]
	}
	return l.imports[function.Name]
}

// Address returns that of a function, or of a variable that is not automatic.
func (l *Layout) Address(o *ir.Object) vm.Pointer {
	if isFunction(o) {
		return vm.FunctionPointer(l.Index(o))
	}
	return l.addresses[l.definition(o)]
}

// TypeOf returns the type with which a variable is defined, which a declaration may lack the length of.
func (l *Layout) TypeOf(o *ir.Object) *types.Type {
	if o.IsAutomatic() || l.definition(o) == nil {
		return o.Type
	}
	return l.definition(o).Type
}

// Result returns where a function that returns a structure leaves that.
func (l *Layout) Result(f *ir.Function) vm.Pointer { return l.results[f] }
