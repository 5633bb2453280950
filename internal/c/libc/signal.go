package libc

import "slices"

var signalCalls = []call{
	{"signal", "__handler_t signal(int, __handler_t)", fn2(rt.signal)},
	{"signal", "int raise(int)", fn1(rt.raise)},
}

// The signals. Only raise sends one.
const (
	sigint  = 2
	sigill  = 4
	sigfpe  = 8
	sigsegv = 11
	sigterm = 15
	sigabrt = 22
)

// The offsets of the handlers that are no functions.
const (
	sigDefault = 0
	sigIgnore  = 1
	sigError   = ^pointer(0)
)

func isSignal(number int) bool {
	return slices.Contains([]int{sigint, sigill, sigfpe, sigsegv, sigterm, sigabrt}, number)
}

func (r *Runtime) signal(number int, handler pointer) pointer {
	if !isSignal(number) {
		r.setErrno(einval)
		return sigError
	}
	old := r.handlers[number]
	r.handlers[number] = handler
	return old
}

func (r *Runtime) raise(number int) int {
	if !isSignal(number) {
		return 1
	}
	switch handler := r.handlers[number]; handler.Offset() {
	case sigIgnore:
	case sigDefault:
		r.quit(1)
	default:
		delete(r.handlers, number)
		r.m.Call(handler, uint32(number))
	}
	return 0
}
