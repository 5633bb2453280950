package libc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bgisnake/internal/c/vm"
)

var processCalls = []call{
	{"stdlib process", "void exit(int)", proc1(rt.exit)},
	{"stdlib process", "void _exit(int)", proc1(rt.quit)},
	{"stdlib process", "void abort(void)", proc0(rt.abort)},
	{"stdlib", "int atexit(void (*)(void))", fn1(rt.atexit)},
	{"process+", "void _cexit(void)", proc0(rt.cleanUp)},
	{"process+", "void _c_exit(void)", proc0(func(rt) {})}, // it only restores interrupt vectors
	{"assert", "void __assertfail(char *, char *, int)", proc3(rt.failAssertion)},
	{"setjmp", "int setjmp(jmp_buf)", fn1(rt.setjmp)},
	{"setjmp", "void longjmp(jmp_buf, int)", proc2(rt.longjmp)},

	{"stdlib process", "int system(const char *)", elsewhere},
	{"process", "int execl(char *, char *, ...)", refused},
	{"process", "int execle(char *, char *, ...)", refused},
	{"process", "int execlp(char *, char *, ...)", refused},
	{"process", "int execlpe(char *, char *, ...)", refused},
	{"process", "int execv(char *, char **)", refused},
	{"process", "int execve(char *, char **, char **)", refused},
	{"process", "int execvp(char *, char **)", refused},
	{"process", "int execvpe(char *, char **, char **)", refused},
	{"process", "int spawnl(int, char *, char *, ...)", refused},
	{"process", "int spawnle(int, char *, char *, ...)", refused},
	{"process", "int spawnlp(int, char *, char *, ...)", refused},
	{"process", "int spawnlpe(int, char *, char *, ...)", refused},
	{"process", "int spawnv(int, char *, char **)", refused},
	{"process", "int spawnve(int, char *, char **, char **)", refused},
	{"process", "int spawnvp(int, char *, char **)", refused},
	{"process", "int spawnvpe(int, char *, char **, char **)", refused},
}

// ErrAborted is the end of a program that has called abort, or failed an assertion.
var ErrAborted = errors.New("the program has called abort")

// errExited stops the machine at an ordinary end.
var errExited = errors.New("the program has ended")

// Main runs a program from its start-up to its exit. It returns nil for any ordinary end,
// [ErrAborted] once abort has printed its text, and else the machine's error.
func (r *Runtime) Main(m *vm.Machine) error {
	m.Guard(func() {
		r.start(m)
		r.fillNullArea()
		for _, function := range m.Program.Startup {
			m.Call(function)
		}
		const argc = 1
		argv, envp := m.PointerSlots(r.global("__arguments")), m.PointerSlots(m.PointerAt(r.global("environ")))
		status := m.Call(r.global("main"), slices.Concat([]uint32{argc}, argv, envp)...)
		r.exit(int(status))
	})
	if m.Err() == errExited {
		return nil
	}
	return m.Err()
}

// Close flushes and closes the program's files, however the run has ended, and prints nothing more.
// Only what abort and _exit have left in a stream's buffer is lost, as it is in DOS.
func (r *Runtime) Close() {
	r.dos.Disconnect()
	if r.m != nil && !r.hasEndedFiles {
		r.m.OnUnmapped = nil
		r.m.Stop(errExited)
		r.m.Guard(func() { r.closeStreams(0) })
	}
	r.dos.CloseAll()
}

func (r *Runtime) atexit(function pointer) int {
	const most = 32
	if len(r.exitFunctions) == most {
		return 1
	}
	r.exitFunctions = append(r.exitFunctions, function)
	return 0
}

func (r *Runtime) exit(status int) {
	r.cleanUp()
	r.quit(status)
}

func (r *Runtime) cleanUp() {
	for len(r.exitFunctions) > 0 && !r.hasEnded() {
		last := len(r.exitFunctions) - 1
		function := r.exitFunctions[last]
		r.exitFunctions = r.exitFunctions[:last]
		r.m.Call(function)
	}
	if !r.isCleaningUp { // one of these may call exit
		r.isCleaningUp = true
		for _, function := range r.m.Program.Cleanup {
			r.m.Call(function)
		}
	}
	if !r.hasEnded() {
		r.flushall()
		r.rmtmp()
	}
}

func (r *Runtime) quit(int) { r.end(errExited) }

func (r *Runtime) abort() {
	r.complain("Abnormal program termination")
	r.end(ErrAborted)
}

func (r *Runtime) end(how error) {
	if r.hasEnded() {
		return
	}
	r.checkNullArea()
	r.hasEndedFiles = true
	r.m.Stop(how)
}

// complain prints a line on standard error, past its stream.
func (r *Runtime) complain(line string) { r.writeRaw(standardError, []byte(line+"\r\n")) }

func (r *Runtime) failAssertion(condition, file text, line int) {
	r.stream(standardError).write(fmt.Appendf(nil, "Assertion failed: %s, file %s, line %d\n", condition, file, line))
	r.abort()
}

func (r *Runtime) setjmp(buffer pointer) int {
	r.m.SetJump(buffer)
	return 0
}

func (r *Runtime) longjmp(buffer pointer, value int) {
	r.m.LongJump(buffer)
	r.m.SetResult(int32(cmp.Or(value, 1)))
}
