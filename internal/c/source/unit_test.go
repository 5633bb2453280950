package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func textOf(p Program, without ...Flaw) string { return p.UnitsWithout(without...)[0].Bytes }

func TestAContinuedStringIsNotSearchedForComments(t *testing.T) {
	for _, text := range []string{
		"main(){ puts(\"see \\\nhttp://example.com/*\\\n\t{\"); }\n",
		"main(){}\n#define HOME \"see \\\nhttp://example.com\"\nint after;\n",
	} {
		p := prepare(t, "a.c", text)
		if !strings.HasPrefix(p.Code, text) || len(p.Flaws()) > 0 {
			t.Errorf("%q: got %q, with flaws %v", text, p.Code, p.Flaws())
		}
	}
}

func TestTheTextIsTheUsers(t *testing.T) {
	const text = "#INCLUDE <C:\\TC\\Dos.h>\n/* one\n two */\n" +
		"#if 0\nit's off\n#endif\nmain(){\tf('a'); } // three\n"
	if got := textOf(prepare(t, "a.c", text)); strings.TrimSpace(got) != strings.TrimSpace(text) {
		t.Errorf("got %q", got)
	}
}

func TestTheTextIsCutOutOfAPost(t *testing.T) {
	const post = "看：\n代码：#include <dos.h> /* a */\nint f()\n{ /* old */ } /* b\nc */ main() {}\n" +
		"改：\nint f()\n{ /* new */ }\n"
	const want = "\n#include <dos.h> /* a */\n" +
		"#line 7 \"part0.src\"\nint f()\n{ /* new */ }\n" +
		"#line 5 \"part0.src\"\n/* c */ main() {}\n"
	if got := textOf(prepare(t, "a.txt", post, "f")); got != want {
		t.Errorf("got %q", got)
	}
}

func TestTheTextHasItsLocalHeaders(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "MINE.H"), []byte("\nint a; // mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := prepare(t, filepath.Join(dir, "a.c"), "/* a\nb */ #include \"mine.h\" /* c\nd */\nmain(){} // e")
	const want = "/* a */\n#line 1 \"part1.src\"\n\nint a; // mine\n#line 3 \"part0.src\"\n/* d */\nmain(){} // e\n"
	if textOf(p) != want {
		t.Errorf("got %q", textOf(p))
	}
	if got := p.LocationsOf(LineComment); !slices.Equal(got, []Location{{1, 2}, {0, 4}}) {
		t.Errorf("the comments are at %v", got)
	}
}

func TestEachFlawIsTakenOutAlone(t *testing.T) {
	const text = "#Include \"c:\\tc\\dos.h\" /* a/b */\n#include <sys\\stat.h>\n" +
		"main(){\u00a0f(“//”); /* “\u00a0 */ } // c\n"
	p := prepare(t, "a.c", text)
	changes := map[Flaw][2]string{
		LineComment:      {"// c", ""},
		CurlyQuote:       {"\xfe//\xfe", `"//"`},
		UnicodeSpace:     {"{\xff", "{ "},
		UpperCaseInclude: {"Include", "include"},
		HeaderFolder:     {`c:\tc\`, ""},
	}
	if len(p.Flaws()) != len(changes) {
		t.Errorf("found the flaws %v", p.Flaws())
	}
	for flaw, change := range changes {
		if got := textOf(p, flaw); got != strings.Replace(textOf(p), change[0], change[1], 1) {
			t.Errorf("without flaw %d: %q", flaw, got)
		}
	}
}

func TestRewritingKeepsTheComments(t *testing.T) {
	p := prepare(t, "a.c", "main(){\nf(1); // a\nf(/* b */1); /* c\nd */ }")
	p.Rewrite(strings.ReplaceAll(p.Code, "1", "2"))
	if want := "main(){\nf(2); // a\nf( 2); /*\nd */ }\n"; textOf(p) != want {
		t.Errorf("got %q", textOf(p))
	}
}
