package libc

import "bgisnake/internal/c/vm"

// nullArea is what a near null pointer points to. Borland has its copyright notice there, and this text is as long.
// So a member that is read through a null pointer is not zero, and a zero that is written there is noticed.
const nullArea = "\x00\x00\x00\x00" + "bgisnake puts this where the notice stood." + "\x00"

var nearNull = vm.MakePointer(vm.DataSegment, 0)

func (r *Runtime) fillNullArea() {
	if r.m.HasNearPointers() {
		r.m.Write(nearNull, []byte(nullArea))
	}
}

// checkNullArea is the last thing that a program does.
func (r *Runtime) checkNullArea() {
	r.m.Unchecked(func() {
		if r.m.HasNearPointers() && string(r.m.Bytes(nearNull, len(nullArea))) != nullArea {
			r.complain("Null pointer assignment")
		}
	})
}
