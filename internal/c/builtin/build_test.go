package builtin_test

import (
	"errors"
	"strings"
	"testing"

	"bgisnake/internal/c/builtin"
	"bgisnake/internal/c/source"
	"bgisnake/internal/platform"
	"bgisnake/internal/reference"
)

func TestErrorsAreAtTheUsersLines(t *testing.T) {
	for _, test := range []struct {
		code, want string
		line       int
		unlinked   bool
	}{
		{code: "main() {\n  return y;\n}", line: 2, want: "a.c:2:10: "},
		{code: "int line;\n#include <GRAPHICS.H>\nmain() {}", line: 2, want: "a.c:2: in <graphics.h>: "},
		{code: "main() {\nfrobnicate();\n}", line: 2, want: "a.c:2:1: bgisnake lacks frobnicate", unlinked: true},
		{code: "main() {\n_setcursortype(0);\n}", line: 2, want: "_setcursortype", unlinked: true},
		{code: "#include <conio.h>\nmain() {\nreturn _NOCURSOR; }", line: 3, want: "_NOCURSOR"},
	} {
		_, err := builtin.Build(read(t, reference.Write(t, "a.c", test.code), tc2))
		failure, ok := errors.AsType[*source.BuildError](err)
		if !ok {
			t.Errorf("%s: got %v", test.code, err)
			continue
		}
		isRight := failure.Location.Line == test.line && failure.Unlinked == test.unlinked
		if !isRight || !strings.Contains(err.Error(), test.want) || !strings.Contains(err.Error(), failure.Message) {
			t.Errorf("%s: got %v at %v, unlinked %v", test.code, err, failure.Location, failure.Unlinked)
		}
	}
}

func TestOneNoticeNamesEachExtensionOnce(t *testing.T) {
	for code, want := range map[string]string{
		"main() { return 0; }":     "",
		"main() {\n} // a\n// b\n": "would refuse a // comment (line 2); bgisnake takes it",
		"main() { main();\nint a;\n// c\nmain(); int b; }": "would refuse a declaration after a statement (line 2) " +
			"and a // comment (line 3); bgisnake takes them",
	} {
		path := reference.Write(t, "a.c", code)
		if want != "" {
			want = path + ": Turbo C 2.0 " + want
		}
		if got := strings.Join(build(t, path, tc2).Notices, "\n"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestHeadersCanComeTwiceAndInAnyOrder(t *testing.T) {
	names := []string{"graphics.h", "conio.h", "bios.h", "dos.h", "stdio.h", "dir.h", "time.h", "io.h"}
	for _, compiler := range []platform.Platform{tc2, tc3} {
		for first := range names {
			var code string
			for i := range 2 * len(names) {
				code += "#include <" + names[(first+i)%len(names)] + ">\n"
			}
			build(t, reference.Write(t, "a.c", code+"main() {}"), compiler)
		}
	}
}

func TestAProgramsMacrosLeaveThePrototypesAlone(t *testing.T) {
	const code = "#define radius 4\n#define number 1\n#include <graphics.h>\n#include <dos.h>\nmain() {}"
	build(t, reference.Write(t, "a.c", code), tc2)
}
