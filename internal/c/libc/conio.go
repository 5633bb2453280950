package libc

import (
	"bytes"
	"io"
	"slices"

	"bgisnake/internal/keyboard"
)

var consoleCalls = []call{
	{"conio", "int cprintf(const char *, ...)", fn2(rt.cprintf)},
	{"conio", "int cputs(const char *)", fn1(rt.cputs)},
	{"conio", "int cscanf(const char *, ...)", fn2(rt.cscanf)},
	{"conio", "char *cgets(char *)", fn1(rt.cgets)},
	{"conio", "char *getpass(const char *)", fn1(rt.getpass)},
}

func (r *Runtime) cprintf(format text, args rest) int {
	printed := r.format(format, args)
	r.env.Console.CPrint(printed)
	return len(printed)
}

// cputs returns the last character, or on Windows 0.
func (r *Runtime) cputs(s text) int {
	if len(s) == 0 {
		return 0
	}
	r.env.Console.CPrint(s)
	if r.isWindows() {
		return 0
	}
	return int(s[len(s)-1])
}

// cscanf reads keys as they come, with no editing. The one that ends the last field is left for getch.
func (r *Runtime) cscanf(format text, args rest) int {
	keys := keyScanner{Runtime: r}
	count := r.scan(&keys, format, args)
	if keys.isUnread {
		r.env.Console.Ungetch(keys.last)
		r.pushedBack = []byte{keys.last}
	}
	return count
}

// A keyScanner echoes each key once.
type keyScanner struct {
	*Runtime
	last     byte
	isUnread bool
}

func (k *keyScanner) ReadByte() (byte, error) {
	if k.isUnread {
		k.isUnread = false
		return k.last, nil
	}
	k.last = k.env.Console.Getch()
	if k.hasEnded() {
		return 0, io.EOF
	}
	key := []byte{k.last}
	if !bytes.Equal(key, k.pushedBack) {
		k.env.Console.CPrint(key)
	}
	k.pushedBack = nil
	return k.last, nil
}

func (k *keyScanner) UnreadByte() error {
	k.isUnread = true
	return nil
}

// cgets takes a buffer that begins with its room, and puts the line's length and the line behind that.
func (r *Runtime) cgets(buffer pointer) pointer {
	line := keyboard.Line{Room: int(r.m.Byte(buffer)) - 1, Echo: r.env.Console.CPrint}
	for key := range r.keysOfLine {
		line.Type(key)
	}
	r.m.SetByte(buffer.Add(1), byte(len(line.Text)))
	return r.putText(buffer.Add(2), string(line.Text))
}

func (r *Runtime) getpass(prompt text) pointer {
	const longest = 8
	r.stream(standardError).write(prompt)
	password := prefix(string(slices.Collect(r.keysOfLine)), longest)
	r.stream(standardError).put('\n')
	return r.putText(r.global("__name"), password)
}

// keysOfLine yields the characters that are typed before Enter, and skips keys that have none.
func (r *Runtime) keysOfLine(yield func(byte) bool) {
	for {
		key := r.env.Console.Getch()
		switch {
		case key == '\r' || r.hasEnded():
			return
		case key == 0:
			r.env.Console.Getch() // the scan code
		case !yield(key):
			return
		}
	}
}
