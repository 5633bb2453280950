package dos

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// These need neither Turbo C nor DOSBox. Those that do are in turboc_test.go.

// fakeTurboC makes a folder whose files have Turbo C's names, and for a compiler only a banner.
func fakeTurboC(t *testing.T, banner, names string) string {
	files := fstest.MapFS{}
	for name := range strings.FieldsSeq(names) {
		files[name] = &fstest.MapFile{Data: []byte(banner)}
	}
	dir := filepath.Join(t.TempDir(), `my "编译器"`)
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

const flat = "TCC.EXE TLINK.EXE STDIO.H DOS.H C0S.OBJ CS.LIB C0L.OBJ CL.LIB EGAVGA.BGI TRIP.CHR"

func TestFind(t *testing.T) {
	const sorted = "Bin/Tcc.exe Bin/tlink.exe include/stdio.h include/dos.h " +
		"LIB/c0s.obj LIB/cs.lib LIB/c0l.obj LIB/cl.lib bgi/egavga.bgi bgi/trip.chr"
	for _, test := range []struct{ banner, names, within, want string }{
		{"Turbo C  Version 2.0  Copyright", flat, "", "Turbo C 2.0"},
		{"Turbo C  Version 2.01  Copyright", strings.ToLower(flat), "", "Turbo C 2.01"},
		{"Turbo C++\x003.00", sorted, "", "Turbo C++ 3.0"},
		{"Turbo C++\x003.00", sorted, "Bin", "Turbo C++ 3.0"},
		{"Some other compiler", flat, "", "is none of Turbo C 2.0"},
		{"", "README", "", "has no Turbo C: TCC.EXE is neither there"},
		{"", "TCC.EXE TLINK.EXE", "", "STDIO.H is neither there"},
	} {
		tc, err := Find(filepath.Join(fakeTurboC(t, test.banner, test.names), test.within))
		switch {
		case err != nil && !strings.Contains(err.Error(), test.want):
			t.Errorf("%+v: %v", test, err)
		case err == nil && (tc.Name != test.want || tc.files["EGAVGA.BGI"] == "" || tc.FontFolder() == ""):
			t.Errorf("%+v: found %+v", test, tc)
		}
	}
}

func TestDOSBoxGetsAScratchCopyAndNothingElse(t *testing.T) {
	tc, err := Find(fakeTurboC(t, "Turbo C  Version 2.0", flat+" MY.C"))
	if err != nil {
		t.Fatal(err)
	}
	b := &Box{tc: tc, dir: t.TempDir()}
	if err := b.install(); err != nil {
		t.Fatal(err)
	}
	_, compilerErr := os.Stat(b.tool("TCC.EXE"))
	if _, otherErr := os.Stat(b.tool("MY.C")); compilerErr != nil || otherErr == nil {
		t.Errorf("the compiler: %v; the user's own file: %v", compilerErr, otherErr)
	}
	written, _ := os.ReadFile(filepath.Join(b.dir, "dosbox.conf"))
	settings, commands, _ := strings.Cut(string(written), "[autoexec]\n")
	if want := "mount c program\nmount t tools\nconfig -securemode\nt:\nserve.bat\nexit\n"; commands != want {
		t.Errorf("DOSBox starts with\n%s", commands)
	}
	if !strings.Contains(settings, "ipx=false") || strings.Count(settings, "=disabled") != 4 {
		t.Errorf("the network or a serial port is on:\n%s", settings)
	}
}

func TestComplaintsNameTheUsersLine(t *testing.T) {
	program := parse(t, "main() {\nbeep();\n}")
	for log, want := range map[string]string{
		"program.c:\nError part0.src 2: Expression syntax in function main\n": "a.c:2: compile error: " +
			"Expression syntax in function main\n\tbeep();",
		"Undefined symbol '_beep' in module program.c\n": "a.c:2: Turbo C lacks beep, " +
			"and the program does not define it\n\tbeep();",
		"Error: Undefined symbol _beep in module program.c\n": "a.c:2: Turbo C lacks beep, " +
			"and the program does not define it\n\tbeep();",
		"program.c:\n\tAvailable memory 400000\n": "",
	} {
		if got := explain(program, log).Error(); got != want {
			t.Errorf("%q: got %q", log, got)
		}
	}
}

func TestTheLinkStartsItsFilesAfresh(t *testing.T) {
	dir := t.TempDir()
	l, err := openLink(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer l.close()
	os.WriteFile(filepath.Join(dir, "REQUESTS"), []byte("old"), 0o600)
	for _, reply := range []string{"first", "second"} {
		l.Rewind()
		l.Write([]byte("last"))
		l.Write([]byte(reply))
	}
	for name, want := range map[string]string{"REQUESTS": "", "REPLY0": "second", "REPLY1": "firstlast"} {
		if got, _ := os.ReadFile(filepath.Join(dir, name)); string(got) != want {
			t.Errorf("%s has %q, want %q", name, got, want)
		}
	}
}
