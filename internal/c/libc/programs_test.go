package libc

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bgisnake/internal/c/cc"
	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/platform"
)

var errNoKeys = errors.New("the program waits for a key that it does not get")

// A fakeConsole keeps what is printed, and has the keys that the program gives to type_keys.
type fakeConsole struct {
	machine        *vm.Machine
	printed, conio []byte
	keys           []byte
}

func (c *fakeConsole) Print(data []byte)  { c.printed = append(c.printed, data...) }
func (c *fakeConsole) CPrint(data []byte) { c.conio = append(c.conio, data...) }
func (c *fakeConsole) Ungetch(key byte)   { c.keys = append([]byte{key}, c.keys...) }

func (c *fakeConsole) Getch() byte {
	if len(c.keys) == 0 {
		c.machine.Stop(errNoKeys)
		return 0
	}
	key := c.keys[0]
	c.keys = c.keys[1:]
	return key
}

func (c *fakeConsole) ReadLine() []byte {
	line, later, ok := bytes.Cut(c.keys, []byte("\r"))
	if !ok {
		c.machine.Stop(errNoKeys)
	}
	c.keys = later
	return []byte(string(line) + "\n")
}

// routines are those that a test's program gets beside the library's.
func (c *fakeConsole) routines() map[string]vm.Routine {
	return map[string]vm.Routine{
		"getch": func(m *vm.Machine) { m.SetResult(int32(c.Getch())) },
		"type_keys": func(m *vm.Machine) {
			args := m.Args()
			c.keys = append(c.keys, m.String(args.Pointer())...)
		},
	}
}

// A build is a compiler with a memory model.
type build struct {
	platform platform.Platform
	isLarge  bool
}

var (
	turboC2 = build{platform.TurboC2, false}
	turboC3 = build{platform.TurboCPP3, false}
	windows = build{platform.WindowsConsole, false}
	builds  = []build{turboC2, turboC3, {platform.TurboC2, true}, {platform.TurboCPP3, true}}
)

func (b build) String() string {
	return fmt.Sprintf("tc%d%s", 2+oneIf(b.platform != platform.TurboC2), strings.Repeat("-large", oneIf(b.isLarge)))
}

func (b build) options() cc.Options {
	has := func(name string) bool { return Has(name) || new(fakeConsole).routines()[name] != nil }
	library := cc.Library{Header: Header, Source: Source, Has: has}
	if b == windows {
		library.Header = func(name string) (string, bool) { return WindowsHeader(name, "") }
		library.Has = WindowsHas
	}
	return cc.Options{Platform: b.platform, Large: b.isLarge, Library: library}
}

func (b build) compile(t testing.TB, source string) *vm.Program {
	t.Helper()
	result, err := cc.Compile([]cc.Unit{{Name: "main.c", Text: source}}, b.options())
	if err != nil {
		t.Fatal(err)
	}
	return result.Program
}

// A session is a program that is ready to run in a folder of its own.
type session struct {
	fakeConsole
	runtime *Runtime
	folder  string
}

var errTooLong = errors.New("the program runs for too long")

func (b build) load(t testing.TB, program *vm.Program) *session {
	s := &session{folder: t.TempDir()}
	s.runtime = New(Environment{
		Platform: b.platform,
		Console:  s,
		Disk:     dosfile.Disk{Folder: s.folder, Scratch: true},
		Seed:     1,
		Now:      func() time.Time { return time.Date(2008, time.March, 18, 17, 46, 40, 250e6, time.UTC) },
		Refuse:   func(message string) { s.machine.Stop(errors.New(message)) },
	})
	library := make([]vm.Routine, len(program.Imports))
	for i, name := range program.Imports {
		library[i], _ = s.runtime.Routine(name)
		if library[i] == nil {
			library[i] = s.routines()[name]
		}
	}
	s.machine = vm.New(program, library)
	s.machine.OnSlice = func() {
		if s.machine.Instructions() > 1e8 {
			s.machine.Stop(errTooLong)
		}
	}
	return s
}

// run returns what the program has printed, without CRs.
func (s *session) run() (string, error) {
	defer s.runtime.Close()
	err := s.runtime.Main(s.machine)
	return strings.ReplaceAll(string(s.printed), "\r", ""), err
}

// expected returns the most particular recording of a program.
func (b build) expected(t *testing.T, stem string) string {
	for _, variant := range []string{"." + b.String(), "." + build{b.platform, false}.String(), ""} {
		if data, err := os.ReadFile(stem + variant + ".out"); err == nil {
			return string(data)
		}
	}
	t.Fatal("there is no recording")
	return ""
}

// Each .out file is what the real compiler's build printed in DOSBox 0.74-3.
// A program's first comment says if it is for both models, or for one compiler only.
func TestProgramsPrintWhatTheyDoInDOS(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.c")
	if len(paths) == 0 {
		t.Fatal("there are no programs")
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		says := func(words string) bool { return bytes.Contains(source, []byte(words)) }
		for _, b := range builds {
			if b.isLarge && !says("both models") || b.platform == platform.TurboC2 && says("Turbo C++ 3.0 only") {
				continue
			}
			stem := strings.TrimSuffix(path, ".c")
			t.Run(filepath.Base(stem)+"/"+b.String(), func(t *testing.T) {
				got, err := b.load(t, b.compile(t, string(source))).run()
				if err != nil && err != ErrAborted {
					t.Error(err)
				}
				compareLines(t, got, b.expected(t, stem))
			})
		}
	}
}

func compareLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	if len(gotLines) != len(wantLines) {
		t.Errorf("it prints %d lines, want %d", len(gotLines), len(wantLines))
	}
	reportsLeft := 5
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] && reportsLeft > 0 {
			t.Errorf("line %d:\n got %q\nwant %q", i+1, gotLines[i], wantLines[i])
			reportsLeft--
		}
	}
}
