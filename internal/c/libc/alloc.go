package libc

var allocCalls = []call{
	{"alloc stdlib", "void *malloc(size_t)", fn1(rt.malloc)},
	{"alloc stdlib", "void *calloc(size_t, size_t)", fn2(rt.calloc)},
	{"alloc stdlib", "void *realloc(void *, size_t)", fn2(rt.realloc)},
	{"alloc stdlib", "void free(void *)", proc1(rt.free)},
	{"alloc", "__core_t coreleft(void)", fn0(rt.coreleft)},
	{"alloc", "int brk(void *)", fn1(rt.brk)},
	{"alloc", "void *sbrk(int)", fn1(rt.sbrk)},
	{"alloc", "void far *farmalloc(unsigned long)", fn1(rt.farmalloc)},
	{"alloc", "void far *farcalloc(unsigned long, unsigned long)", fn2(rt.farcalloc)},
	{"alloc", "void far *farrealloc(void far *, unsigned long)", fn2(rt.farrealloc)},
	{"alloc", "void farfree(void far *)", proc1(rt.farfree)},
	{"alloc", "unsigned long farcoreleft(void)", fn0(rt.farcoreleft)},
}

func (r *Runtime) malloc(size uint) pointer             { return r.heap.Alloc(int(size)) }
func (r *Runtime) realloc(p pointer, size uint) pointer { return r.heap.Realloc(p, int(size)) }
func (r *Runtime) free(p pointer)                       { r.heap.Free(p) }

func (r *Runtime) calloc(count, size uint) pointer {
	bytes := uint64(count) * uint64(size)
	if bytes > uint64(r.maxSize()) {
		return 0
	}
	return r.heap.AllocZeroed(int(bytes))
}

// coreleft returns an unsigned long in the large model, and an unsigned in the small one.
func (r *Runtime) coreleft() int32 {
	if r.m.Program.Large {
		return int32(r.heap.Left())
	}
	return int32(int16(r.heap.Left()))
}

func (r *Runtime) brk(end pointer) int {
	if !r.heap.MoveBreak(end.Linear() - r.heap.Break().Linear()) {
		r.setErrno(enomem)
		return -1
	}
	return 0
}

func (r *Runtime) sbrk(bytes int) pointer {
	old := r.heap.Break()
	if !r.heap.MoveBreak(bytes) {
		r.setErrno(enomem)
		return ^pointer(0)
	}
	return old
}

func (r *Runtime) farmalloc(size uint32) farPointer { return farPointer(r.farHeap.Alloc(int(size))) }
func (r *Runtime) farfree(p farPointer)             { r.farHeap.Free(pointer(p)) }
func (r *Runtime) farcoreleft() uint32              { return uint32(r.farHeap.Left()) }

func (r *Runtime) farcalloc(count, size uint32) farPointer {
	return farPointer(r.farHeap.AllocZeroed(int(count * size)))
}

func (r *Runtime) farrealloc(p farPointer, size uint32) farPointer {
	return farPointer(r.farHeap.Realloc(pointer(p), int(size)))
}
