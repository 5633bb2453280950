package dos_test

import (
	"testing"

	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/platform"
	"bgisnake/internal/reference"
)

const (
	aborted = "Abnormal program termination"
	failed  = ", file part0.src, line 5\n" + aborted
)

// screens are programs, with the text that they leave under Turbo C 2.0 and Turbo C++ 3.0.
// The real compilers are held to them in real_test.go, and the built-in compiler here.
var screens = map[string]struct{ code, turboC2, turboCPP3 string }{
	"the time of the build": {
		`main() { puts(__DATE__ " " __TIME__ " __TIME__"); }`,
		"Mar 18 2008 17:46:40 __TIME__", "Mar 18 2008 17:46:40 __TIME__",
	},
	"a continued string": {
		"main() { puts(\"see \\\nhttp://example.com\"); }",
		"see http://example.com", "see http://example.com",
	},
	"abort": {
		`#include <stdlib.h>
		void bye(void) { puts("bye"); }
		main() { atexit(bye); printf("a"); abort(); puts("b"); }`,
		"a" + aborted, "a" + aborted,
	},
	"abort after a write through a null pointer": {
		"char *p;\nmain() { *p = 1; abort(); }",
		aborted + "\nNull pointer assignment", aborted + "\nNull pointer assignment",
	},
	"a zero that is written through a null pointer": {
		"int *p;\nmain() { printf(\"%d%d \", !p[1], !p[2]); p[2] = 0; }",
		"10 Null pointer assignment", "10 Null pointer assignment",
	},
	"what graphics takes from the heap": {
		`#include <graphics.h>
		#include <stdlib.h>
		int driver = DETECT, mode;
		main() { char *a = malloc(10), *b, *c, *d; initgraph(&driver, &mode, ""); b = malloc(1000);
		closegraph(); c = malloc(9000); initgraph(&driver, &mode, ""); initgraph(&driver, &mode, "");
		closegraph(); d = malloc(1000); printf("%d %d %d", b - a, c - a, d - b); }`,
		"9488 480 10480", "9672 668 10662",
	},
	"assert": {
		`#include <stdio.h>
		#include <assert.h>
		#define N 2
		main() { char *p = NULL; assert(N);
		assert(p != NULL && rand() < N); }`,
		"Assertion failed: p != 0  && rand() < 2" + failed, "Assertion failed: p != NULL && rand() < N" + failed,
	},
	"NDEBUG": {
		"#define NDEBUG\n#include <assert.h>\nmain() { assert(0); puts(\"on\"); }",
		"on", "on",
	},
}

func checkScreens(t *testing.T, compiler platform.Platform, options c.Options) {
	for name, test := range screens {
		t.Run(name, func(t *testing.T) {
			want := test.turboC2
			if compiler == platform.TurboCPP3 {
				want = test.turboCPP3
			}
			shown, err := ctest.Run{}.Play(t, ctest.Build(t, reference.Write(t, "a.c", test.code), options))
			if err != nil || shown.Text() != want {
				t.Errorf("got %v and\n%s", err, shown.Text())
			}
		})
	}
}

func TestTheBuiltInCompilerLeavesTurboCsScreens(t *testing.T) {
	for _, compiler := range []platform.Platform{platform.TurboC2, platform.TurboCPP3} {
		checkScreens(t, compiler, c.Options{Compiler: &compiler})
	}
}
