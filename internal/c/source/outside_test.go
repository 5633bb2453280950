package source

import (
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/textfile"
)

func readingsOf(t *testing.T, name, text string) []Program {
	t.Helper()
	file, err := Parse(name, textfile.Text{Content: text})
	if err != nil {
		t.Fatal(err)
	}
	programs, err := file.Readings()
	if err != nil {
		t.Fatal(err)
	}
	return programs
}

func TestASourceWithNoProseIsOnlyReadWhole(t *testing.T) {
	const listing = "#include <dos.h>\nmain() {}\n"
	for name, text := range map[string]string{
		"a main for a test":   "#include <bios.h>\n#define N 5\n#ifdef TEST\nmain() {}\n#endif\n" + listing,
		"a main by a macro":   "#define main first\n" + listing + "#undef main\n" + listing,
		"a method named main": "#include <bios.h>\nstruct A {\nint main() {}\n};\n" + listing,
		"notes under an #if":  "#define N 5\n#ifdef NOTES\n## Notes\nThis is no code.\né\n#endif\n" + listing,
		"a mistake before":    "#define SPEED 5\nInt counter\n" + listing,
		"a mistake after":     listing + "BYTE flag\nint score = 7;\n",
		"a label after one":   listing + "BYTE flag\nf() {\nagain:\ngoto again;\n}\n",
	} {
		programs := readingsOf(t, "a.c", text)
		first := programs[0]
		isWhole := strings.Count(first.Code, "\n") == strings.Count(text, "\n")+1 && first.Code[0] == '#'
		if len(programs) != 1 || !isWhole || first.Notices != nil {
			t.Errorf("%s: %d readings, the first with %q:\n%s", name, len(programs), first.Notices, first.Code)
		}
	}
}

func TestAPostWithASourcesNameSaysWhatIsLeftOut(t *testing.T) {
	const listing = "#include <dos.h>\nf() {}\nmain() {}\n"
	for text, want := range map[string]string{
		"Snake\n" + listing:                             "line 1 is",
		"Hi all,\n\nmy game:\n\n" + listing + "Bye\n":   "lines 1-3 and 8 are",
		listing + "You may also need this\nint more;\n": "lines 4-5 are",
		listing + "Update\nf() { g(); }\n":              "lines 4-5 are",
		listing + "/* again */\n" + listing:             "lines 1-3 are",
		"代码：\n" + listing:                               "line 1 is",
	} {
		want = "a.c is read as a post with a listing in it, so " + want + " left out"
		programs := readingsOf(t, "a.c", text)
		if got := programs[len(programs)-1].Notices; !slices.Contains(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
	if got := prepare(t, "a.txt", "Snake\n"+listing).Notices; got != nil {
		t.Errorf("a text file gets %q", got)
	}
}
