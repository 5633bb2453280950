package preprocess

import (
	"strings"
	"testing"

	"bgisnake/internal/c/cc/types"
)

var headers = map[string]string{
	"a.h":     "#ifndef A\n#define A in_a\nonce\n#endif\n",
	"sys/b.h": "in_b",
	"self.h":  "#include <self.h>\n",
	"open.h":  "#if 1\n",
}

// run returns the tokens that a source leaves, with spaces between them, or its error.
func run(text string) string {
	header := func(name string) (string, bool) {
		text, ok := headers[name]
		return text, ok
	}
	options := Options{Model: types.NewDOSModel(types.Near), Header: header, Prelude: "#define GIVEN 1\n"}
	output, err := Run("a.c", text, options)
	if err != nil {
		return err.Error()
	}
	var words []string
	for _, t := range output.Tokens {
		words = append(words, t.Text)
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

func TestExpansion(t *testing.T) {
	for text, want := range map[string]string{
		"#define N 1\n#define N 2\nN GIVEN":                           "2 1",
		"#define N 1\n#undef N\nN":                                    "N",
		"#define F(a,b) b+a\nF((1,2),\n3) F":                          "3 + ( 1 , 2 ) F",
		"#define F (a) a\nF":                                          "( a ) a",
		"#define F() x\nF() F ( )":                                    "x x",
		"#define x x+y\n#define y x\nx":                               "x + x",
		"#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)":                "2 * 9 * g",
		"#define F(a) a\nF(F(F))(1)":                                  "F ( 1 )",
		"#define S(a) #a\nS( a  +\"b\\n\" )":                          `"a +\"b\\n\""`,
		"#define N 1\n#define S(a) #a\n#define T(a) S(a)\nS(N) T(N)":  `"N" "1"`,
		"#define J(a,b) x a##b\n#define xy 1\nJ(x,y) J(,y) J(+,=)":    "x 1 x y x +=",
		"#define J(a,b) a##b\nJ(/,/) J(1,+)":                          "/ / 1 +",
		"\n__LINE__\n#line 7 \"b.c\"\n__LINE__ __FILE__":              `2 7 "b.c"`,
		"#include < A .H>;\n#include \"a.h\"\n#include <sys\\b.h>\nA": "once in_b in_a",
		"#define H <sys/b.h>\n#include H":                             "in_b",
		"#if 0\ndon't\n#if 1\na\n#else\nb\n#endif\n#else\nc\n#endif":  "c",
		"#if 1\na\n#elif 1/0\nb\n#else\nc\n#endif x":                  "a",
		"#if !defined X && defined(GIVEN) && 2+3*4==14\na\n#endif":    "a",
		"#if sizeof(long) == 4 ? 'a' > -1 : 0\na\n#endif\n#\n#pragma": "a",
	} {
		if got := run(text); got != want {
			t.Errorf("%q\ngives %s\nwant  %s", text, got, want)
		}
	}
}

func TestErrors(t *testing.T) {
	doubling := "#define A x x x x x x x x\n#define B A A A A A A A A\n#define C B B B B B B B B\n" +
		"#define D C C C C C C C C\n#define E D D D D D D D D\n#define F E E E E E E E E\nF F F F F F F F"
	for text, want := range map[string]string{
		"#inlcude <a.h>":            "a.c:1:2: unknown directive #inlcude; did you mean 'include'?",
		"#include <none.h>":         "a.c:1:10: bgisnake lacks the header none.h",
		"#include":                  "#include needs a name",
		"#include <self.h>":         "headers are nested deeper than the limit of 32",
		"#include <open.h>\n#endif": "<open.h>:1:2: this #if has no #endif",
		"#else":                     "#else has no #if",
		"#if 1\n#else\n#elif 1":     "a.c:3:2: #elif follows #else",
		"#if 1 +\n#endif":           "expected a number before the end of the line",
		"#define 1":                 "#define needs the name of a macro",
		"#define F(a,a)":            "a macro's parameters must be different names",
		"#define F(a) a\nF(1,2)":    "a.c:2:1: the macro 'F' takes 1 argument, and is given 2",
		"#define F(a) a\nF(1":       "the arguments of the macro 'F' have no ')'",
		"#error no  way":            "#error no way",
		doubling:                    "more than the limit of 2000000 tokens",

		"#define F(a) a\n" + strings.Repeat("F(", 300) + strings.Repeat(")", 300): "the limit of 256",
		"#if " + strings.Repeat("(", 300):                                         "the limit of 256",
	} {
		if got := run(text); !strings.Contains(got, want) {
			t.Errorf("%.60q\ngives %.200s\nwant  %s", text, got, want)
		}
	}
}

func FuzzRun(f *testing.F) {
	f.Add("#define F(a,b) #a a##b\n#if defined F && 1<2\nF(x,\n(y))\n#else\n#include <a.h>\n#endif\n#line 3")
	f.Fuzz(func(t *testing.T, text string) {
		if first, second := run(text), run(text); first != second {
			t.Fatalf("got %q, and then %q", first, second)
		}
	})
}
