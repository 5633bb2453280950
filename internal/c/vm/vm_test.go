package vm_test

import (
	"errors"
	"testing"

	"bgisnake/internal/c/cc"
	"bgisnake/internal/c/vm"
)

// routines are a library for these tests.
var routines = map[string]vm.Routine{
	"setjmp": func(m *vm.Machine) {
		args := m.Args()
		m.SetJump(args.Pointer())
		m.SetResult(0)
	},
	"longjmp": func(m *vm.Machine) {
		args := m.Args()
		buffer := args.Pointer()
		m.SetResult(int32(args.Int()))
		m.LongJump(buffer)
	},
	"apply": func(m *vm.Machine) {
		args := m.Args()
		m.SetResult(m.Call(args.Pointer(), uint32(args.Int())) + 1)
	},
}

func load(t *testing.T, text string) *vm.Machine {
	t.Helper()
	library := cc.Library{Has: func(name string) bool { return routines[name] != nil }}
	program, err := cc.Compile([]cc.Unit{{Name: "a.c", Text: text}}, cc.Options{Library: library})
	if err != nil {
		t.Fatal(err)
	}
	var imports []vm.Routine
	for _, name := range program.Imports {
		imports = append(imports, routines[name])
	}
	return vm.New(program.Program, imports)
}

func runMain(m *vm.Machine) int16 { return int16(m.Call(m.Program.Globals["main"])) }

func TestFaultsHaveTheirLine(t *testing.T) {
	for text, want := range map[string]error{
		"main() { int zero = 0;\nreturn 1 / zero; }":                         vm.ErrDivideByZero,
		"main() { long zero = 0;\nreturn 1 % zero; }":                        vm.ErrDivideByZero,
		"main() { int least = -32767 - 1;\nreturn least / -1; }":             vm.ErrDivideOverflow,
		"main() { f(); }\nf() { f(); }":                                      vm.ErrStackOverflow,
		"main() { f(); }\nf() { char a[40000], b[40000]; *a = *b; }":         vm.ErrStackOverflow,
		"main() { int a[1];\na[1] = a[2] = 0; }":                             vm.ErrSmashedStack,
		"main() { int (*f)() = 0;\nf(); }":                                   vm.ErrBadCall,
		"int b[10]; f() { setjmp(b); }\nmain() { f(); longjmp(b, 1); }":      vm.ErrBadJump,
		"int b[10];\nf() { longjmp(b, 1); } main() { setjmp(b); apply(f); }": vm.ErrBadJump,
	} {
		m := load(t, text)
		runMain(m)
		if !errors.Is(m.Err(), want) || m.Backtrace()[0].Line != 2 {
			t.Errorf("%s\ngives %v at %v", text, m.Err(), m.Backtrace()[0])
		}
	}
}

func TestResults(t *testing.T) {
	for text, want := range map[string]int16{
		"twice(n) { return 2 * n; } main() { return 100 + apply(twice, 4); }": 109,
		`int b[10]; deep(n) { if (n) deep(n - 1); longjmp(b, 5); }
			main() { int got = 10 + setjmp(b); if (got == 10) deep(3); return got; }`: 15,
		"depth(n) { return n ? 1 + depth(n - 1) : 0; } main() { return depth(5000); }": 5000,
		"main() { return *(int *)0; }": 0,
	} {
		m := load(t, text)
		if got := runMain(m); got != want || m.Err() != nil {
			t.Errorf("%s\ngives %d, want %d; %v", text, got, want, m.Err())
		}
	}
}

func TestAnEndlessLoopIsStoppedAfterTheSameCount(t *testing.T) {
	enough := errors.New("enough")
	m := load(t, "main() { for (;;); }")
	m.OnSlice = func() {
		if m.Instructions() > 3*vm.Slice {
			m.Stop(enough)
		}
	}
	runMain(m)
	if m.Err() != enough || m.Instructions() != 3*vm.Slice+1 {
		t.Errorf("got %v after %d instructions", m.Err(), m.Instructions())
	}
}

func TestStringsWrapAtTheEndOfTheirSegment(t *testing.T) {
	memory, end := load(t, "main() {}").Memory, vm.MakePointer(0x1000, 0xfffe)
	memory.WriteString(end, []byte("abc"))
	if got := string(memory.String(end)); got != "abc" || memory.Byte(vm.MakePointer(0x1000, 0)) != 'c' {
		t.Errorf("got %q", got)
	}
}
