package libc

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/c/vm"
)

// inMain loads a program whose main has this body.
func (b build) inMain(t *testing.T, body string) *session {
	t.Helper()
	var source string
	for name := range strings.FieldsSeq("stdio stdlib string time io sys/timeb float") {
		source += "#include <" + name + ".h>\n"
	}
	return b.load(t, b.compile(t, source+Prototypes("conio.h")+"main() {"+body+"}"))
}

func TestStreamsAreFlushedUnlessDOSWouldLoseThem(t *testing.T) {
	for end, want := range map[string]struct {
		content string
		err     error
	}{
		"return;":    {"a\r\n", nil},
		"exit(1);":   {"a\r\n", nil},
		"n = 1 / n;": {"a\r\n", vm.ErrDivideByZero},
		"gets(&n);":  {"a\r\n", errNoKeys},
		"abort();":   {"", ErrAborted},
		"_exit(1);":  {"", nil},
	} {
		s := turboC2.inMain(t, `int n = 0; fputs("a\n", fopen("F", "w"));`+end)
		_, err := s.run()
		content, _ := os.ReadFile(filepath.Join(s.folder, "F"))
		if string(content) != want.content || err != want.err {
			t.Errorf("after %s the file has %q and the error is %v", end, content, err)
		}
	}
}

func TestCloseFlushesAfterAPanicAndPrintsNothing(t *testing.T) {
	s := turboC3.inMain(t, `static char b[BUFSIZ]; setbuf(stdout, b); puts("held");
		tmpfile(); fputs("kept", fopen("F", "w")); for (;;);`)
	s.machine.OnSlice = func() { panic("the window has closed") }
	func() {
		defer func() { _ = recover() }()
		_, _ = s.run()
	}()
	content, _ := os.ReadFile(filepath.Join(s.folder, "F"))
	files, _ := os.ReadDir(s.folder)
	if string(content) != "kept" || len(files) != 1 || len(s.printed) > 0 {
		t.Errorf("the file has %q, the folder %v and the screen %q", content, files, s.printed)
	}
}

func TestWritingEndsAtTheQuota(t *testing.T) {
	_, err := turboC2.inMain(t, `FILE *f = fopen("F", "w"); fseek(f, 300000000L, 0); putc(1, f); fclose(f);`).run()
	if err == nil || !strings.Contains(err.Error(), "limit of 256 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestWhatDOSCannotRecord(t *testing.T) {
	for _, c := range []struct{ body, keys, printed, conio string }{
		{body: `fputs("a\n", fopen("CON", "w")); fputs("b", stdprn); fputs("c", fopen("prn", "w"));`, printed: "a\n"},
		{body: `printf("%d", cprintf("%d\n", 12)); cputs("x");`, printed: "3", conio: "12\nx"},
		{body: `cscanf("%*d"); cscanf("%*d"); putchar(getch());`, keys: "5 6x", printed: "x", conio: "5 6x"},
		{body: `char b[9]; b[0] = 3; puts(cgets(b));`, keys: "\bax\b\x00Hbc\r", printed: "ab\n", conio: "ax\b \bb"},
		{body: `puts(getpass("? "));`, keys: "123456789\r", printed: "? \n12345678\n"},
		{body: `printf("%ld", time(0));`, printed: "1205862400"},
		{body: `putenv("TZ=CST-8"); printf("%ld", time(0));`, printed: "1205833600"},
		{body: `char b[9]; puts(_strdate(b)); puts(_strtime(b));`, printed: "03/18/08\n17:46:40\n"},
		{body: `struct timeb t; ftime(&t); printf("%ld.%d", t.time, t.millitm);`, printed: "1205862400.250"},
		{body: `int n; randomize(); n = rand(); srand(1205862400L); printf("%d", n == rand());`, printed: "1"},
		{body: `*(char *)9 = 1; abort();`, printed: "Abnormal program termination\nNull pointer assignment\n"},
		{body: `printf("%x", _control87(MCW_EM, MCW_EM));`, printed: "133f"},
	} {
		s := turboC3.inMain(t, c.body)
		s.keys = []byte(c.keys)
		printed, err := s.run()
		if printed != c.printed || string(s.conio) != c.conio || err != nil && err != ErrAborted {
			t.Errorf("%s prints %q and %q, and ends with %v", c.body, printed, s.conio, err)
		}
	}
}

func TestCallsThatWaitForKeysEndWithTheRun(t *testing.T) {
	for _, call := range []string{
		`scanf("%d", b)`, `cscanf("%s", b)`, `fread(b, 1, 99, stdin)`, `cgets(b)`, `getpass("")`,
	} {
		if _, err := turboC2.inMain(t, "static char b[99];"+call+";").run(); err != errNoKeys {
			t.Errorf("%s ends with %v", call, err)
		}
	}
}

func TestDeviceMemoryIsAnnounced(t *testing.T) {
	screen := vm.MakePointer(0xb800, 2)
	for _, call := range []string{
		`memcpy(p, "ab", 2)`, `strlen(p)`, `movedata(0x300, 0, 0xb800, 2, 2)`, `printf("%.1s", p)`, `sprintf(p, "a")`,
	} {
		s := builds[2].inMain(t, "char *p = (char *)0xb8000002L;"+call+";")
		var touched []vm.Pointer
		s.machine.OnUnmapped = func(p vm.Pointer) { touched = append(touched, p) }
		if _, err := s.run(); err != nil || !slices.Contains(touched, screen) {
			t.Errorf("%s announces %v, and ends with %v", call, touched, err)
		}
	}
}

func TestMuchWorkIsCharged(t *testing.T) {
	for _, call := range []string{
		"memset(b, 1, 30000)", "memcpy(b, b + 1, 29999)", "calloc(30000, 1)", `sprintf(b, "%20000d", 1)`,
		`fwrite(b, 1, 30000, fopen("NUL", "w"))`,
	} {
		s := turboC2.inMain(t, "static char b[30000];"+call+";")
		if _, err := s.run(); err != nil || s.machine.Instructions() < 10000 {
			t.Errorf("%s counts as %d instructions, and ends with %v", call, s.machine.Instructions(), err)
		}
	}
}

func TestASortThatRunsNoInstructionsCanBeEnded(t *testing.T) {
	s := turboC2.inMain(t, "static char b[30000]; qsort(b, 30000, 1, strcmp);")
	s.machine.OnSlice = func() { s.machine.Stop(errTooLong) }
	if _, err := s.run(); err != errTooLong || s.machine.Instructions() > 100*vm.Slice {
		t.Errorf("it ends with %v after %d instructions", err, s.machine.Instructions())
	}
}

func TestStartupAndExitFunctionsRunInOrder(t *testing.T) {
	printed, err := turboC3.load(t, turboC3.compile(t, `
		void start(void) { puts("start"); }
		void registered(void) { puts("atexit"); exit(0); }
		void end(void) { puts("end"); exit(0); }
		#pragma startup start
		#pragma exit end
		main() { atexit(registered); puts("main"); }`)).run()
	if printed != "start\nmain\natexit\nend\n" || err != nil {
		t.Errorf("it prints %q, and ends with %v", printed, err)
	}
}
