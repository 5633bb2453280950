package libc

import (
	"fmt"
	"io"
	"math"

	"bgisnake/internal/c/dosfile"
)

var handleCalls = []call{
	{"io", "int open(const char *, int, ...)", fn2(rt.open)},
	{"io+", "int sopen(const char *, int, int, ...)", fn2(rt.open)},
	{"io", "int _open(const char *, int)", fn2(rt.openRaw)},
	{"io", "int creat(const char *, int)", fn1(rt.creat)},
	{"io", "int _creat(const char *, int)", fn1(rt.createRaw)},
	{"io", "int creatnew(const char *, int)", fn1(rt.creatnew)},
	{"io", "int creattemp(char *, int)", fn1(rt.creattemp)},
	{"io", "int close(int)", fn1(rt.close)},
	{"io", "int _close(int)", fn1(rt.close)},
	{"io", "int dup(int)", fn1(rt.dup)},
	{"io", "int dup2(int, int)", fn2(rt.dup2)},
	{"io", "int read(int, void *, unsigned)", readerBy(rt.read)},
	{"io", "int _read(int, void *, unsigned)", readerBy(rt.readRaw)},
	{"io", "int write(int, const void *, unsigned)", writerBy(rt.write)},
	{"io", "int _write(int, const void *, unsigned)", writerBy(rt.writeRaw)},
	{"io", "long lseek(int, long, int)", fn3(rt.lseek)},
	{"io", "long tell(int)", fn1(rt.tell)},
	{"io", "int eof(int)", fn1(rt.eof)},
	{"io", "long filelength(int)", fn1(rt.filelength)},
	{"io", "int chsize(int, long)", fn2(rt.chsize)},
	{"io", "int setmode(int, int)", fn2(rt.setmode)},
	{"io", "int isatty(int)", fn1(rt.isatty)},
	{"io", "int lock(int, long, long)", fn1(rt.checkHandle)},
	{"io", "int unlock(int, long, long)", fn1(rt.checkHandle)},
	{"io+", "int locking(int, int, long)", fn1(rt.checkHandle)},
	{"io", "int ioctl(int, int, ...)", refused},
}

type handle = dosfile.Handle

// The standard handles, and the streams of the same numbers.
const (
	standardInput handle = iota
	standardOutput
	standardError
	standardHandles = 5
)

// A mode is a set of the flags of fcntl.h. _openfd has that of each handle.
type mode = uint16

const (
	readOnly   mode = 0x0001
	writeOnly  mode = 0x0002
	readWrite  mode = 0x0004
	create     mode = 0x0100
	truncate   mode = 0x0200
	exclusive  mode = 0x0400
	appending  mode = 0x0800
	isDevice   mode = 0x2000
	textMode   mode = 0x4000
	binaryMode mode = 0x8000

	// sawControlZ takes the place of truncate once a file is open.
	sawControlZ = truncate
)

// dosCost is about how many instructions take as long as a call of the host's file system.
const dosCost = 2000

// entryCost is the same for one entry of a folder that is listed.
const entryCost = 500

func isHandle(h handle) bool { return 0 <= h && h < dosfile.MaxHandles }

func (r *Runtime) mode(h handle) mode {
	if !isHandle(h) {
		return 0
	}
	return r.m.Word(r.modes.Add(2 * int(h)))
}

func (r *Runtime) setMode(h handle, m mode) {
	if isHandle(h) {
		r.m.SetWord(r.modes.Add(2*int(h)), m)
	}
}

// fileName returns a name for DOS, and charges for the call that takes it.
func (r *Runtime) fileName(name text) string {
	r.m.Charge(10*dosCost + entryCost*r.dos.TakeWalked())
	if r.env.Decode == nil {
		return string(name)
	}
	return r.env.Decode(string(name))
}

func (r *Runtime) open(name text, m mode) int {
	if m&(textMode|binaryMode) == 0 {
		m |= r.m.Word(r.global("_fmode")) & (textMode | binaryMode)
	}
	h, err := r.openInDOS(r.fileName(name), m)
	if err != nil {
		return r.status(err)
	}
	if r.dos.IsDevice(h) {
		m |= isDevice
	}
	r.setMode(h, m&^(create|truncate|exclusive))
	return int(h)
}

func (r *Runtime) openInDOS(name string, m mode) (handle, error) {
	access := dosfile.ReadOnly
	switch {
	case m&writeOnly != 0:
		access = dosfile.WriteOnly
	case m&readWrite != 0:
		access = dosfile.ReadWrite
	}
	_, missing := r.dos.Stat(name)
	exists := missing == nil
	switch {
	case exists && m&create != 0 && m&exclusive != 0:
		return 0, dosfile.ErrExists
	case !exists && m&create != 0:
		return r.dos.Create(name)
	}
	h, err := r.dos.Open(name, access)
	if err == dosfile.ErrFileNotFound && m&create != 0 {
		return r.dos.Create(name) // it is only beside the source, where nothing is written
	}
	if err == nil && m&truncate != 0 && access != dosfile.ReadOnly {
		err = r.dos.Write(h, nil)
	}
	return h, err
}

func (r *Runtime) openRaw(name text, m mode) int {
	return r.open(name, m&(readOnly|writeOnly|readWrite)|binaryMode)
}

func (r *Runtime) creat(name text) int     { return r.open(name, create|truncate|readWrite) }
func (r *Runtime) createRaw(name text) int { return r.open(name, create|truncate|readWrite|binaryMode) }
func (r *Runtime) creatnew(name text) int  { return r.open(name, create|exclusive|readWrite|binaryMode) }

// creattemp adds the new file's name to the path of its folder.
func (r *Runtime) creattemp(folder pointer) int {
	path := r.unusedName(func(n int) string { return fmt.Sprintf("%s%08X", r.text(folder), n) })
	return r.creatnew(r.text(r.putText(folder, path)))
}

func (r *Runtime) close(h handle) int {
	r.setMode(h, 0)
	return r.status(r.dos.Close(h))
}

func (r *Runtime) dup(h handle) int {
	second, err := r.dos.Duplicate(h)
	if err != nil {
		return r.status(err)
	}
	r.setMode(second, r.mode(h))
	return int(second)
}

func (r *Runtime) dup2(h, second handle) int {
	err := r.dos.Redirect(h, second)
	if err == nil {
		r.setMode(second, r.mode(h))
	}
	return r.status(err)
}

func (r *Runtime) lseek(h handle, offset int32, whence int) int32 {
	r.m.Charge(dosCost)
	r.setMode(h, r.mode(h)&^sawControlZ)
	position, err := r.dos.Move(h, int64(offset), whence)
	if err != nil {
		return int32(r.status(err))
	}
	return int32(position)
}

func (r *Runtime) tell(h handle) int32 { return r.lseek(h, 0, io.SeekCurrent) }

func (r *Runtime) eof(h handle) int {
	if r.mode(h)&sawControlZ != 0 {
		return 1
	}
	size := r.filelength(h)
	if size < 0 {
		return -1
	}
	return oneIf(!r.dos.IsDevice(h) && r.tell(h) >= size)
}

func (r *Runtime) filelength(h handle) int32 {
	r.m.Charge(dosCost)
	info, err := r.dos.Describe(h)
	if err != nil {
		return int32(r.status(err))
	}
	return int32(min(info.Size, math.MaxInt32))
}

func (r *Runtime) chsize(h handle, size int32) int {
	position := r.tell(h)
	r.lseek(h, size, io.SeekStart)
	ok := r.writeRaw(h, nil)
	r.lseek(h, position, io.SeekStart)
	return -oneIf(!ok)
}

func (r *Runtime) setmode(h handle, m mode) int {
	if m != textMode && m != binaryMode {
		return r.status(dosfile.ErrBadFunction)
	}
	old := r.mode(h)
	r.setMode(h, old&^(textMode|binaryMode)|m)
	return int(old & (textMode | binaryMode))
}

func (r *Runtime) isatty(h handle) int {
	const deviceBit = 0x80
	if r.isTurboC2() {
		return oneIf(r.dos.IsDevice(h))
	}
	return deviceBit * oneIf(r.dos.IsDevice(h))
}

// checkHandle is all that a lock needs, since no other program runs.
func (r *Runtime) checkHandle(h handle) int {
	_, err := r.dos.Describe(h)
	return r.status(err)
}
