package source

import (
	"slices"
	"strings"
	"testing"
)

func TestADOSSourceIsItsOwnBytes(t *testing.T) {
	var everyByte []byte
	for b := 0x80; b <= 0xff; b++ {
		everyByte = append(everyByte, byte(b))
	}
	for literal, value := range map[string]string{
		"Qu\x82\\nFRAN\x80AIS":    "Qu\x82\nFRAN\x80AIS",
		"\xb5\xc3\xb7\xd6\x82\\n": "\xb5\xc3\xb7\xd6\x82\n", // as GBK, it would swallow the backslash
		"\xa1\xb0\xa1\xa1":        "\xa1\xb0\xa1\xa1",
		"\\\x82\x03":              "\x82\x03",
		string(everyByte):         string(everyByte),
	} {
		text := "main() { puts(\"" + literal + "\"); } /* " + literal + " */"
		p := prepare(t, "a.c", text)
		if got := p.Units()[0].Bytes; got != text+"\n" {
			t.Errorf("%q has become %q", text, got)
		}
		if got, _ := p.Literals(); !slices.Equal(got, []string{value}) {
			t.Errorf("%q: the code has %q", literal, got)
		}
	}
}

func TestEachCharacterOfUnicodeIsMappedByItself(t *testing.T) {
	for literal, want := range map[string]string{
		"╔═♥☺►╗":         "\xc9\xcd\\003\\001\\020\xbb",
		"║it’s — “a”":    "\xbait\\047s - \\042a\\042",
		"█蛇█":            "\xdb\xc9\xdf\xdb",
		"昞":              "\x95\\134",
		"◙♪→1":           `\012\015\032\061`,
		`\♥\é`:           "\\003\\\x82",
		"a\u00a0♥\ufe0f": `a \003`,
	} {
		p := prepare(t, "a.c", `main(){f("`+literal+`");} /* ◙→蛇é */`)
		if got := p.Units()[0].Bytes; got != `main(){f("`+want+"\");} /* \xfe\xfe\xfe\x82 */\n" {
			t.Errorf("%s: got %q", literal, got)
		}
		if hasChinese := strings.ContainsAny(literal, "蛇昞"); p.Chinese != hasChinese || len(p.Notices) > 0 {
			t.Errorf("%s: Chinese is %v, with %q", literal, p.Chinese, p.Notices)
		}
	}
}

func TestACharacterWithoutBytesIsNamed(t *testing.T) {
	p := prepare(t, "a.c", "main() {\nputs(\"🐍🍎\"); }")
	want := []string{"a.c:2: neither code page 437 nor GBK has 🐍; any such character is shown as ?"}
	if !strings.Contains(p.Code, `"??"`) || !slices.Equal(p.Notices, want) {
		t.Errorf("got %q and %q", p.Code, p.Notices)
	}
}

func TestAWindowsConsoleIsChineseOrNotAsAWhole(t *testing.T) {
	for _, test := range []struct {
		code, value string
		chinese     bool
	}{
		{"f(\"\xb5\xc3\x95\\\");", "\xb5\xc3\x95\\", true},
		{"f(\"\xa1\xf6\");", "\xa1\xf6", true},
		{`f("■"); // 蛇`, "\xa1\xf6", true},
		{`f("■★");`, "\xa1\xf6\xa1\xef", true},
		{"f(\"\xc9\xcd\xcd\xbb\");", "\xc9\xcd\xcd\xbb", false},
		{`f("■♥’");`, "\xfe\x03'", false},
		{"f(\"\xdb\xdb\xc4\xc4Qu\x82\\n\");", "\xdb\xdb\xc4\xc4Qu\x82\n", false},
	} {
		p := prepare(t, "a.c", "#include <windows.h>\nmain() { "+test.code+"\n}")
		if got, _ := p.Literals(); !slices.Equal(got, []string{test.value}) || p.Chinese != test.chinese {
			t.Errorf("%q: got %q, and Chinese is %v", test.code, got, p.Chinese)
		}
	}
}

func TestAListingIsCutOutOfAPostInGBK(t *testing.T) {
	// 看亄： has a character that ends in a brace. The listing has a wide space, and curly quotes around 啊.
	const post = "\xbf\xb4\x81{\xa3\xba\n\xb4\xfa\xc2\xeb\xa3\xba#include <dos.h>\n" +
		"main() {\xa1\xa1f(\xa1\xb0\xb0\xa1\xa1\xb1); }\n\xd0\xbb\x81}\n"
	p := prepare(t, "a.txt", post)
	if got := p.Units()[0].Bytes; got != "\n#include <dos.h>\nmain() { f(\"\xb0\xa1\"); }\n" || !p.Chinese {
		t.Errorf("got %q, and Chinese is %v", got, p.Chinese)
	}
}
