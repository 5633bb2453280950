package textfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

func TestDecode(t *testing.T) {
	const clean = "/* 贪吃蛇 */\nint x;\n"
	dos := strings.ReplaceAll(clean, "\n", "\r\n") + "\x1a"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with BOM":    unicode.UTF8BOM,
		"GBK":               simplifiedchinese.GBK,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-16LE with BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE with BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		data, err := e.NewEncoder().Bytes([]byte(dos))
		if got := Decode(data).Content; err != nil || got != clean {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestOnlyAFileThatIsNotUnicodeKeepsItsBytes(t *testing.T) {
	for data, want := range map[string]string{
		"\xc9 \xbb\r\n\x1a\xff": "\xc9 \xbb\n",
		"Caf\x82\\n":            "Caf\x82\\n",
		"Café\x1a\xff":          "",
	} {
		if got := Decode([]byte(data)).Bytes; got != want {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}

func TestPrintable(t *testing.T) {
	if got, want := Printable("蛇\t\x1b[2J\u009b\u202e\n"), "蛇\t\\x1b[2J\\u009b\\u202e\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReadRefuses(t *testing.T) {
	dir := t.TempDir()
	os.WriteFile(filepath.Join(dir, "large"), make([]byte, 1<<20+1), 0o600)
	os.WriteFile(filepath.Join(dir, "binary"), []byte("\x7fELF\x00\x00\x00\x00"), 0o600)
	for name, want := range map[string]string{
		"large": "limit of 1 MiB", "binary": "not a text file", "absent": "no such file", ".": "directory",
	} {
		path := filepath.Join(dir, name)
		_, err := Read(path, 1)
		if err == nil || !strings.HasPrefix(err.Error(), path+": ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\r\x00"))
	f.Add([]byte("\xcc\xb0\xb3\xd4\r\n\x1a"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got := Decode(data).Content; !utf8.ValidString(got) || strings.ContainsAny(got, "\r\x1a") {
			t.Errorf("got %q", got)
		}
	})
}
