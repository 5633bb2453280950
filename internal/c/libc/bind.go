package libc

import (
	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/c/x87"
)

// The Go types of parameters and results. Beside these, int is C's int, uint its unsigned, uint16 the low bits
// of that, int32 and uint32 its longs, a stream is a FILE *,
// a dosfile.Handle is an int, and a bool is an int that is 1 or 0.
type (
	pointer    = vm.Pointer // of the memory model's size
	farPointer vm.Pointer
	text       = []byte // what a const char * points to
	double     = x87.Float
	rest       = vm.Args // the arguments that "..." stands for
)

// A variant says how a call differs from the one whose Go function it shares.
type variant int

const (
	plain       variant = iota
	farPointers         // as _fstrlen from strlen
	longDoubles         // as sinl from sin
)

// An invocation is one call's way to its arguments and its result.
type invocation struct {
	*Runtime
	name    string
	args    vm.Args
	variant variant
}

func (f *invocation) pointer() pointer {
	if f.variant == farPointers {
		return f.touch(f.args.FarPointer())
	}
	return f.touch(f.args.Pointer())
}

// next reads an argument.
func next[T any](f *invocation) (value T) {
	switch v := any(&value).(type) {
	case *int:
		*v = f.args.Int()
	case *dosfile.Handle:
		*v = dosfile.Handle(f.args.Int())
	case *uint:
		*v = f.args.Unsigned()
	case *uint16:
		*v = uint16(f.args.Unsigned())
	case *int32:
		*v = f.args.Long()
	case *uint32:
		*v = uint32(f.args.Long())
	case *pointer:
		*v = f.pointer()
	case *farPointer:
		*v = farPointer(f.touch(f.args.FarPointer()))
	case *text:
		*v = f.text(f.pointer())
	case *stream:
		*v = f.streamAt(f.pointer())
	case *double:
		if f.variant == longDoubles {
			*v = f.args.LongDouble()
		} else {
			*v = f.args.Double()
		}
	case *rest:
		*v = f.args
	}
	return value
}

// giveInt sets the result. The machine keeps the sign of 16 bits extended, even if they are unsigned.
func (f *invocation) giveInt(value int) {
	if f.isWindows() {
		f.m.SetResult(int32(value))
	} else {
		f.m.SetResult(int32(int16(value)))
	}
}

// give sets the result.
func give[T any](f *invocation, value T) {
	switch v := any(&value).(type) {
	case *int:
		f.giveInt(*v)
	case *uint:
		f.giveInt(int(*v))
	case *uint16:
		f.giveInt(int(*v))
	case *int32:
		f.m.SetResult(*v)
	case *uint32:
		f.m.SetResult(int32(*v))
	case *bool:
		f.m.SetResult(int32(oneIf(*v)))
	case *pointer:
		if !f.m.HasNearPointers() || f.variant == farPointers {
			f.m.SetResult(int32(*v))
		} else {
			f.m.SetResult(int32(int16(v.Offset())))
		}
	case *farPointer:
		f.m.SetResult(int32(*v))
	case *double:
		f.m.SetFloatResult(*v)
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// A binding is a Go function with the code that calls it for the machine.
// The fn functions make one from a function with a result, and the proc functions from one without.
type binding struct {
	function any // by whose type a test checks the C signature
	call     func(*invocation)
}

// rt names the Go functions of the table, which are methods.
type rt = *Runtime

func fn0[R any](do func(rt) R) binding {
	return binding{do, func(f *invocation) { give(f, do(f.Runtime)) }}
}

func fn1[A, R any](do func(rt, A) R) binding {
	return binding{do, func(f *invocation) { give(f, do(f.Runtime, next[A](f))) }}
}

func fn2[A, B, R any](do func(rt, A, B) R) binding {
	return binding{do, func(f *invocation) { give(f, do(f.Runtime, next[A](f), next[B](f))) }}
}

func fn3[A, B, C, R any](do func(rt, A, B, C) R) binding {
	return binding{do, func(f *invocation) { give(f, do(f.Runtime, next[A](f), next[B](f), next[C](f))) }}
}

func fn4[A, B, C, D, R any](do func(rt, A, B, C, D) R) binding {
	return binding{do, func(f *invocation) { give(f, do(f.Runtime, next[A](f), next[B](f), next[C](f), next[D](f))) }}
}

func fn5[A, B, C, D, E, R any](do func(rt, A, B, C, D, E) R) binding {
	return binding{do, func(f *invocation) {
		give(f, do(f.Runtime, next[A](f), next[B](f), next[C](f), next[D](f), next[E](f)))
	}}
}

func proc0(do func(rt)) binding {
	return binding{do, func(f *invocation) { do(f.Runtime) }}
}

func proc1[A any](do func(rt, A)) binding {
	return binding{do, func(f *invocation) { do(f.Runtime, next[A](f)) }}
}

func proc2[A, B any](do func(rt, A, B)) binding {
	return binding{do, func(f *invocation) { do(f.Runtime, next[A](f), next[B](f)) }}
}

func proc3[A, B, C any](do func(rt, A, B, C)) binding {
	return binding{do, func(f *invocation) { do(f.Runtime, next[A](f), next[B](f), next[C](f)) }}
}

func proc4[A, B, C, D any](do func(rt, A, B, C, D)) binding {
	return binding{do, func(f *invocation) { do(f.Runtime, next[A](f), next[B](f), next[C](f), next[D](f)) }}
}

func proc5[A, B, C, D, E any](do func(rt, A, B, C, D, E)) binding {
	return binding{do, func(f *invocation) {
		do(f.Runtime, next[A](f), next[B](f), next[C](f), next[D](f), next[E](f))
	}}
}
