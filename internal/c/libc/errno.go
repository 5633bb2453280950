package libc

import (
	"cmp"
	"fmt"
	"strings"

	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/c/vm"
)

var errorCalls = []call{
	{"stdio", "void perror(const char *)", proc1(rt.perror)},
	{"stdio string", "char *strerror(int)", fn1(rt.strerror)},
	{"stdio string", "char *_strerror(const char *)", fn1(rt.lastError)},
}

// The values of errno that the library sets.
const (
	enoent = 2
	emfile = 4
	eacces = 5
	ebadf  = 6
	enomem = 8
	einval = 19
	exdev  = 22
	erange = 34
	eexist = 35
)

var errorMessages = [...]string{
	0: "Error 0", 1: "Invalid function number", 2: "No such file or directory", 3: "Path not found",
	4: "Too many open files", 5: "Permission denied", 6: "Bad file number", 7: "Memory arena trashed",
	8: "Not enough memory", 9: "Invalid memory block address", 10: "Invalid environment", 11: "Invalid format",
	12: "Invalid access code", 13: "Invalid data", 15: "No such device", 16: "Attempted to remove current directory",
	17: "Not same device", 18: "No more files", 19: "Invalid argument", 20: "Arg list too big",
	21: "Exec format error", 22: "Cross-device link", 33: "Math argument", 34: "Result too large",
	35: "File already exists", 36: "Possible deadlock",
}

var errnoOf = map[dosfile.Error]int{
	dosfile.ErrBadFunction: einval, dosfile.ErrFileNotFound: enoent, dosfile.ErrPathNotFound: enoent,
	dosfile.ErrTooManyFiles: emfile, dosfile.ErrAccessDenied: eacces, dosfile.ErrBadHandle: ebadf,
	dosfile.ErrBadDrive: exdev, dosfile.ErrNoMoreFiles: enoent, dosfile.ErrExists: eexist,
	dosfile.ErrCurrentFolder: eacces,
}

func (r *Runtime) setErrno(number int) { r.setInt(r.global("errno"), number) }

// dosError sets errno and _doserrno after a call of DOS that has failed. It returns DOS's code, or 0.
func (r *Runtime) dosError(err error) uint16 {
	if err == nil {
		return 0
	}
	code, isDOS := err.(dosfile.Error)
	if !isDOS {
		r.refuse(err.Error())
		code = dosfile.ErrAccessDenied
	}
	r.setErrno(errnoOf[code])
	r.setInt(r.global("_doserrno"), int(code))
	return uint16(code)
}

// status is like dosError, and returns 0 or -1.
func (r *Runtime) status(err error) int { return -oneIf(r.dosError(err) != 0) }

func (r *Runtime) errorCount() int { return len(errorMessages) - oneIf(r.isTurboC2()) }

// null is how printf shows a null string.
const null = "(null)"

func (r *Runtime) errorLine(number int) string {
	if number < 0 || number >= r.errorCount() {
		return "Unknown error\n"
	}
	return cmp.Or(errorMessages[number], null) + "\n"
}

func (r *Runtime) strerror(number int) pointer {
	message := r.errorLine(number)
	if r.isWindows() {
		message = strings.TrimSuffix(message, "\n")
	}
	return r.putText(r.global("__message"), message)
}

func (r *Runtime) lastError(subject pointer) pointer {
	const longestSubject = 80
	line := r.errorLine(r.int(r.global("errno")))
	if !vm.IsNull(subject) && r.length(subject) > 0 {
		line = string(r.textUpTo(subject, longestSubject)) + ": " + line
	}
	return r.putText(r.global("__message"), line)
}

func (r *Runtime) perror(subject pointer) {
	start := text(null)
	if !vm.IsNull(subject) {
		start = r.text(subject)
	}
	r.stream(standardError).write(fmt.Appendf(start, ": %s", r.errorLine(r.int(r.global("errno")))))
}
