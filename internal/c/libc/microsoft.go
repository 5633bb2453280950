package libc

import (
	"math"

	"bgisnake/internal/c/x87"
)

// microsoftCalls are those that Windows has and DOS has not, apart from [secureCalls].
var microsoftCalls = []call{
	{"stdio", "int snprintf(char *, size_t, const char *, ...)", fn4(rt.snprintf)},
	{"stdio", "int _snprintf(char *, size_t, const char *, ...)", fn4(rt.snprintf)},
	{"stdio", "int vsnprintf(char *, size_t, const char *, void *)", withList4(rt.snprintf)},
	{"stdio", "int _vsnprintf(char *, size_t, const char *, void *)", withList4(rt.snprintf)},
	{"string", "size_t strnlen(const char *, size_t)", fn2(rt.strnlen)},
	{"math", "double round(double)", rounding(math.Round)},
	{"math", "double trunc(double)", rounding(math.Trunc)},
	// This is for our headers of C++, where the real ones would throw.
	{"", "void __refuse(const char *)", proc1(func(r rt, message text) { r.refuse(string(message)) })},
}

func withList4[A, B, C any](do func(rt, A, B, C, rest) int) binding {
	return fn4(func(r rt, a A, b B, c C, list pointer) int { return do(r, a, b, c, r.m.ArgsAt(list)) })
}

// snprintf returns the length that the whole text has.
func (r *Runtime) snprintf(to pointer, size uint, format text, args rest) int {
	printed := r.format(format, args)
	if size > 0 {
		r.m.WriteString(to, printed[:min(uint(len(printed)), size-1)])
	}
	return len(printed)
}

func (r *Runtime) strnlen(p pointer, most uint) int {
	return r.lengthUpTo(p, int(min(most, r.maxSize())))
}

func rounding(round func(float64) float64) binding {
	return exact(func(x double) double { return x87.FromFloat64(round(x.Float64())) })
}
