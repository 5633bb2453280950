package libc

// dosCalls are Turbo C++ 3.0's file calls in dos.h. Most return 0, or DOS's code of an error.
var dosCalls = []call{
	{"dos+", "unsigned _dos_open(const char *, unsigned, int *)", fn3(rt.dosOpen)},
	{"dos+", "unsigned _dos_creat(const char *, unsigned, int *)", creatorBy(rt.createRaw)},
	{"dos+", "unsigned _dos_creatnew(const char *, unsigned, int *)", creatorBy(rt.creatnew)},
	{"dos+", "unsigned _dos_close(int)", fn1(func(r rt, h handle) uint16 { return r.dosCode(r.close(h)) })},
	{"dos+", "unsigned _dos_read(int, void far *, unsigned, unsigned *)", fn4(rt.dosRead)},
	{"dos+", "unsigned _dos_write(int, void far *, unsigned, unsigned *)", fn4(rt.dosWrite)},
	{"dos+", "unsigned _dos_findfirst(const char *, unsigned, struct find_t *)", fn3(rt.dosFindFirst)},
	{"dos+", "unsigned _dos_findnext(struct find_t *)", fn1(rt.dosFindNext)},
	{"dos+", "unsigned _dos_getfileattr(const char *, unsigned *)", fn2(rt.dosGetAttributes)},
	{"dos+", "unsigned _dos_setfileattr(const char *, unsigned)", fn1(rt.dosSetAttributes)},
	{"dos+", "unsigned _dos_getftime(int, unsigned *, unsigned *)", fn3(rt.dosGetTime)},
	{"dos+", "unsigned _dos_setftime(int, unsigned, unsigned)", fn1(rt.dosSetTime)},
	{"dos+", "void _dos_getdrive(unsigned *)", proc1(func(r rt, to pointer) { r.setInt(to, driveC+1) })},
	{"dos+", "void _dos_setdrive(unsigned, unsigned *)", proc2(func(r rt, _ int, to pointer) { r.setInt(to, drives) })},
}

// dosCode turns the result of a call that gives -1 when it fails.
func (r *Runtime) dosCode(result int) uint16 {
	if result < 0 {
		return r.m.Word(r.global("_doserrno"))
	}
	return 0
}

// dosResult is like dosCode, and stores the result of a call that has not failed.
func (r *Runtime) dosResult(to pointer, result int) uint16 {
	if result >= 0 {
		r.setInt(to, result)
	}
	return r.dosCode(result)
}

func creatorBy(create func(rt, text) int) binding {
	return fn3(func(r rt, name text, _ uint16, to pointer) uint16 { return r.dosResult(to, create(r, name)) })
}

func (r *Runtime) dosOpen(name text, m mode, to pointer) uint16 {
	return r.dosResult(to, r.openRaw(name, m))
}

func (r *Runtime) dosRead(h handle, to farPointer, count uint16, countAt pointer) uint16 {
	data, ok := r.readRaw(h, int(count))
	if !ok {
		return r.dosCode(-1)
	}
	r.m.Write(pointer(to), data)
	return r.dosResult(countAt, len(data))
}

func (r *Runtime) dosWrite(h handle, from farPointer, count uint16, countAt pointer) uint16 {
	if !r.writeRaw(h, r.m.Bytes(pointer(from), int(count))) {
		return r.dosCode(-1)
	}
	return r.dosResult(countAt, int(count))
}

func (r *Runtime) dosFindFirst(pattern text, attributes int, block pointer) uint16 {
	return r.dosCode(r.findfirst(pattern, block, attributes))
}

func (r *Runtime) dosFindNext(block pointer) uint16 { return r.dosCode(r.findnext(block)) }

func (r *Runtime) dosGetAttributes(name text, to pointer) uint16 {
	return r.dosResult(to, r.attributes(name))
}
func (r *Runtime) dosSetAttributes(name text) uint16 { return r.dosCode(r.exists(name)) }
func (r *Runtime) dosSetTime(h handle) uint16        { return r.dosCode(r.checkHandle(h)) }

func (r *Runtime) dosGetTime(h handle, dateAt, timeAt pointer) uint16 {
	info, err := r.dos.Describe(h)
	if err == nil {
		modified := stampOf(info.Modified)
		r.m.SetWord(dateAt, modified.Date)
		r.m.SetWord(timeAt, modified.Time)
	}
	return r.dosError(err)
}
