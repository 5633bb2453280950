package source

import (
	"strings"
	"testing"
)

func TestWhatTodaysCompilersGet(t *testing.T) {
	for name, test := range map[string]struct{ text, want string }{
		"comments and names":   {"int 蛇; /* 头 */ // 尾", ""},
		"a digit separator":    {"int a = 1'000, b = 0xa'bc'de; // é", ""},
		"a raw string":         {"auto a = R\"x(//\\u25A0\" )\"\n#include <A.H>\n/*)x\";", ""},
		"wide literals":        {`auto a = L"■\u25A0"; auto b = U'\u25A0';`, ""},
		"an escaped backslash": {`auto a = "\\u25A0";`, ""},
		"characters":           {`auto a = "■\u25A0\U00002665";`, `auto a = "\376\376\003";`},
		"raw characters":       {"auto a = R\"(\n■♥)\";", "auto a = R\"(\n\xfe\x03)\";"},
		"a header's name":      {`# Include <C:\TC\Dos.H> /* A */`, "#include<dos.h> /* A */"},
	} {
		const start, end = "#include <vector>\n", "\nint main() {}"
		got := new(prepare(t, "a.cpp", start+test.text+end)).HostUnits()[0].Bytes
		want := test.want
		if want == "" {
			want = test.text
		}
		if !strings.HasPrefix(got, "#include<vector>\n"+want+end) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestOnlyTurboCKnowsNoUniversalNames(t *testing.T) {
	for header, want := range map[string]string{"dos.h": `"\u25A0"`, "windows.h": "\"\xfe\""} {
		p := prepare(t, "a.c", "#include <"+header+">\nmain() { puts(\"\\u25A0\"); }")
		if got := p.Units()[0].Bytes; !strings.Contains(got, want) {
			t.Errorf("with %s: got %q", header, got)
		}
	}
}

func TestARawStringIsNotSearched(t *testing.T) {
	p := prepare(t, "a.cpp", "auto a = R\"(\" initgraph\n{ /*)\";\nint main() { _getch(); }")
	if p.Uses("initgraph") || !p.Uses("_getch") {
		t.Errorf("its shape is %q", p.Shape())
	}
}
