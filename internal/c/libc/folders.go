package libc

import (
	"path"
	"strings"

	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/c/vm"
)

var folderCalls = []call{
	{"dir", "int mkdir(const char *)", onName((*dosfile.System).MakeFolder)},
	{"dir", "int rmdir(const char *)", onName((*dosfile.System).RemoveFolder)},
	{"dir", "int chdir(const char *)", onName((*dosfile.System).ChangeFolder)},
	{"dir", "char *getcwd(char *, int)", fn2(rt.getcwd)},
	{"direct", "char *_getdcwd(int, char *, int)", fn3(rt.getdcwd)},
	{"dir", "int getcurdir(int, char *)", fn2(rt.getcurdir)},
	{"dir", "int getdisk(void)", fn0(func(rt) int { return driveC })},
	{"dir", "int setdisk(int)", fn0(func(rt) int { return drives })},
	{"direct dos+", "int _getdrive(void)", fn0(func(rt) int { return driveC + 1 })},
	{"direct", "int _chdrive(int)", fn1(func(r rt, drive int) int { return r.status(checkDrive(drive)) })},
	{"dir", "char *searchpath(const char *)", fn1(rt.searchpath)},
	{"stdlib+", "void _searchenv(const char *, const char *, char *)", proc3(rt.searchenv)},
	{"stdlib+", "char *_fullpath(char *, const char *, size_t)", fn3(rt.fullpath)},
}

const (
	driveC  = 2 // counted from 0; it is the only one
	drives  = 26
	maxPath = 80
)

// checkDrive takes one that is counted from 1, or 0 for the current one.
func checkDrive(drive int) error {
	if drive != 0 && drive != driveC+1 {
		return dosfile.ErrBadDrive
	}
	return nil
}

func onName(do func(*dosfile.System, string) error) binding {
	return fn1(func(r rt, name text) int { return r.status(do(r.dos, r.fileName(name))) })
}

// putPath writes a path into a buffer that has room for it, which it allocates if there is none.
func (r *Runtime) putPath(to pointer, room int, path string) pointer {
	if len(path) >= room {
		r.setErrno(erange)
		return 0
	}
	if vm.IsNull(to) {
		to = r.heap.Alloc(room)
	}
	if to == 0 {
		r.setErrno(enomem)
	}
	return r.putText(to, path)
}

// absolute returns a path with its drive, from the root.
func (r *Runtime) absolute(name text) string {
	drive, rest := "C:", strings.ReplaceAll(string(name), `\`, "/")
	if len(rest) >= 2 && rest[1] == ':' {
		drive, rest = rest[:2], rest[2:]
	}
	if !strings.HasPrefix(rest, "/") {
		rest = "/" + strings.ReplaceAll(r.dos.CurrentFolder(), `\`, "/") + "/" + rest
	}
	return drive + strings.ReplaceAll(path.Clean(rest), "/", `\`)
}

func (r *Runtime) getcwd(to pointer, room int) pointer { return r.putPath(to, room, r.absolute(nil)) }

func (r *Runtime) getdcwd(drive int, to pointer, room int) pointer {
	if r.status(checkDrive(drive)) != 0 {
		return 0
	}
	return r.getcwd(to, room)
}

func (r *Runtime) getcurdir(drive int, to pointer) int {
	err := checkDrive(drive)
	if err == nil {
		r.putText(to, r.dos.CurrentFolder())
	}
	return r.status(err)
}

func (r *Runtime) fullpath(to pointer, name text, room uint16) pointer {
	if vm.IsNull(to) {
		room = maxPath
	}
	return r.putPath(to, int(room), r.absolute(name))
}

// searchpath looks only in the current folder, since PATH names none of the program's.
func (r *Runtime) searchpath(name text) pointer {
	if r.exists(name) != 0 {
		r.dosError(dosfile.ErrNoMoreFiles) // it is made of findfirst
		return 0
	}
	return r.strupr(r.putPath(r.global("__path"), maxPath, prefix(r.absolute(name), maxPath-1)))
}

func (r *Runtime) searchenv(name text, _, to pointer) {
	r.putText(to, "")
	found := r.searchpath(name)
	if found != 0 {
		r.strcpy(to, found)
	}
}
