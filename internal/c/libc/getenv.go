package libc

import (
	"bytes"
	"slices"

	"bgisnake/internal/c/vm"
)

var environmentCalls = []call{
	{"stdlib", "char *getenv(const char *)", fn1(rt.getenv)},
	{"stdlib", "int putenv(const char *)", fn1(rt.putenv)},
}

// variables returns the strings of environ.
func (r *Runtime) variables() (list []pointer) {
	const most = 1 << 10 // for a list that has lost its end
	array := r.m.PointerAt(r.global("environ"))
	for len(list) < most {
		variable := r.m.PointerAt(r.element(array, len(list)))
		if vm.IsNull(variable) {
			break
		}
		list = append(list, variable)
	}
	r.m.Charge(len(list))
	return list
}

func (r *Runtime) findVariable(list []pointer, name text) (index int) {
	start := append(slices.Clip(name), '=')
	return slices.IndexFunc(list, func(p pointer) bool { return bytes.HasPrefix(r.m.View(p), start) })
}

func (r *Runtime) getenv(name text) pointer {
	list := r.variables()
	index := r.findVariable(list, name)
	if index < 0 {
		return 0
	}
	return list[index].Add(len(name) + len("="))
}

// putenv keeps the program's string, and no copy of it.
func (r *Runtime) putenv(variable pointer) int {
	list := r.variables()
	name, _, _ := bytes.Cut(r.text(variable), []byte("="))
	index := r.findVariable(list, name)
	if index >= 0 {
		r.m.SetPointer(r.element(r.m.PointerAt(r.global("environ")), index), variable)
		return 0
	}
	list = append(list, variable, 0)
	array := r.heap.Alloc(len(list) * r.m.PointerSize())
	if array == 0 {
		return -1
	}
	for i, p := range list {
		r.m.SetPointer(r.element(array, i), p)
	}
	r.m.SetPointer(r.global("environ"), array)
	r.heap.Free(r.environ)
	r.environ = array
	return 0
}
