package libc

import (
	"bytes"
	"fmt"

	"bgisnake/internal/c/vm"
)

var temporaryCalls = []call{
	{"stdio", "FILE *tmpfile(void)", fn0(rt.tmpfile)},
	{"stdio", "char *tmpnam(char *)", fn1(rt.tmpnam)},
	{"stdio+", "char *tempnam(char *, char *)", fn2(rt.tempnam)},
	{"stdio+", "int rmtmp(void)", fn0(rt.rmtmp)},
	{"dir io+", "char *mktemp(char *)", fn1(rt.mktemp)},
}

// unusedName returns the first of a series of names that no file has, or the last that it has tried.
func (r *Runtime) unusedName(numbered func(int) string) (name string) {
	const tries = 1000
	for n := range tries {
		name = numbered(n)
		if _, err := r.dos.Stat(r.fileName(text(name))); err != nil {
			break
		}
	}
	return name
}

func temporaryName(number int) string { return fmt.Sprintf("TMP%d.$$$", uint16(number)) }

func (r *Runtime) nextTemporaryName() string {
	return r.unusedName(func(int) string {
		r.temporaries++
		return temporaryName(int(r.temporaries))
	})
}

func (r *Runtime) tmpnam(to pointer) pointer {
	if vm.IsNull(to) {
		to = r.global("__name")
	}
	return r.putText(to, r.nextTemporaryName())
}

// tempnam always names a file in the current folder.
func (r *Runtime) tempnam(_ pointer, start text) pointer {
	const longestStart = 5
	name := r.unusedName(func(int) string {
		r.temporaries++
		return fmt.Sprintf("%s%d.$$$", prefix(string(start), longestStart), r.temporaries)
	})
	return r.strdup(text(name))
}

func (r *Runtime) tmpfile() pointer {
	file := r.fopen(text(r.nextTemporaryName()), text("w+b"))
	if file != 0 {
		r.m.SetWord(stream{r, file}.temporaryAt(), r.temporaries)
	}
	return file
}

func (r *Runtime) rmtmp() (removed int) {
	for s := range r.openStreams(0) {
		if s.short(s.temporaryAt()) != 0 {
			removed += oneIf(r.fclose(s) == 0)
		}
	}
	return removed
}

// mktemp turns the six Xs at the end of a name into AA.AAA, AA.AAB and so on.
func (r *Runtime) mktemp(pattern pointer) pointer {
	const letters = 26
	start, ok := bytes.CutSuffix(r.text(pattern), []byte("XXXXXX"))
	if !ok {
		return 0
	}
	return r.putText(pattern, r.unusedName(func(n int) string {
		return fmt.Sprintf("%sAA.%c%c%c", start, 'A'+n/letters/letters, 'A'+n/letters%letters, 'A'+n%letters)
	}))
}
