package libc

import (
	"time"

	"bgisnake/internal/c/dosfile"
)

var fileCalls = []call{
	{"stdio io dos", "int unlink(const char *)", fn1(rt.unlink)},
	{"stdio+ io+", "int remove(const char *)", fn1(rt.unlink)},
	{"stdio io+", "int rename(const char *, const char *)", fn2(rt.rename)},
	{"io", "int access(const char *, int)", fn1(rt.exists)},
	{"io", "int chmod(const char *, int)", fn1(rt.exists)}, // DOSBox keeps no attributes
	{"io", "int _chmod(const char *, int, ...)", fn1(rt.attributes)},
	{"io", "unsigned umask(unsigned)", fn1(rt.umask)},
	{"io", "int getftime(int, struct ftime *)", fn2(rt.getftime)},
	{"io", "int setftime(int, struct ftime *)", fn1(rt.checkHandle)}, // nor does it set times
	{"utime", "int utime(char *, struct utimbuf *)", fn1(rt.exists)},
	{"sys/stat", "int stat(char *, struct stat *)", fn2(rt.stat)},
	{"sys/stat", "int fstat(int, struct stat *)", fn2(rt.fstat)},
}

func (r *Runtime) unlink(name text) int { return r.status(r.dos.Remove(r.fileName(name))) }

func (r *Runtime) rename(from, to text) int {
	return r.status(r.dos.Rename(r.fileName(from), r.fileName(to)))
}

func (r *Runtime) exists(name text) int { return min(0, r.attributes(name)) }

func (r *Runtime) attributes(name text) int {
	info, err := r.dos.Stat(r.fileName(name))
	if err != nil {
		return r.status(err)
	}
	return int(info.Attributes | dosfile.Archive)
}

func (r *Runtime) umask(mask uint16) (old uint16) {
	old, r.mask = r.mask, mask
	return old
}

// A stamp is a time as a directory entry has it.
type stamp struct{ Time, Date uint16 }

func stampOf(t time.Time) stamp {
	const epoch = 1980
	t = t.UTC()
	return stamp{
		Time: uint16(t.Hour()<<11 | t.Minute()<<5 | t.Second()/2),
		Date: uint16(max(0, t.Year()-epoch)<<9 | int(t.Month())<<5 | t.Day()),
	}
}

func (r *Runtime) getftime(h handle, to pointer) int {
	info, err := r.dos.Describe(h)
	if err == nil {
		r.store(to, stampOf(info.Modified))
	}
	return r.status(err)
}

// The bits of st_mode.
const (
	statExecute = 0x0040
	statWrite   = 0x0080
	statRead    = 0x0100
	statDevice  = 0x2000
	statFolder  = 0x4000
	statFile    = 0x8000
)

func (r *Runtime) storeStat(to pointer, info dosfile.Info, kind uint16) int {
	seconds := int32(max(0, info.Modified.Unix()))
	r.store(to, struct {
		Drive, Inode, Mode, Links, User, Group, Device uint16
		Size, Accessed, Modified, Created              int32
	}{driveC, 0, kind, 1, 0, 0, driveC, int32(info.Size), seconds, seconds, seconds})
	return 0
}

func (r *Runtime) stat(name text, to pointer) int {
	info, err := r.dos.Stat(r.fileName(name))
	switch {
	case err == dosfile.ErrFileNotFound:
		return r.status(dosfile.ErrNoMoreFiles) // it is made of findfirst
	case err != nil:
		return r.status(err)
	case info.Attributes == dosfile.Directory:
		return r.storeStat(to, info, statFolder|statRead|statExecute)
	}
	return r.storeStat(to, info, statFile|statRead|statWrite)
}

func (r *Runtime) fstat(h handle, to pointer) int {
	info, err := r.dos.Describe(h)
	switch {
	case err != nil:
		return r.status(err)
	case r.dos.IsDevice(h):
		return r.storeStat(to, info, statDevice|statRead|statWrite)
	case r.isTurboC2():
		return r.storeStat(to, info, statFile|statRead)
	}
	return r.storeStat(to, info, statFile|statRead|statWrite)
}
