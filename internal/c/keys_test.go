package c_test

import (
	"slices"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/c"
	"bgisnake/internal/c/source"
	"bgisnake/internal/reference"
)

func TestTestedKeys(t *testing.T) {
	const w, capitalW, esc, f1, altX, tab bios.Key = 0x1177, 0x1157, 0x011b, 0x3b00, 0x2d00, 0x0f09
	const windows = "#include <windows.h>\n"
	for code, want := range map[string][]bios.Key{
		`main() { return getch() == 'w'; }`:                              {w},
		`main() { return 87 == getch(); }`:                               {capitalW},
		`main() { switch (getch()) { case 27: case 59:; } }`:             {esc, 0x273b, f1},
		"enum { UP = 0x1177, QUIT = 0x2d00 };\nmain() {}":                {w, altX},
		"enum { UP = 119 };\nmain() {}":                                  {w},
		"#define UP (119)\nmain() {}":                                    {w},
		`main() { return bioskey(0) >> 8 == 17; }`:                       {0x0837, 0x0e08, w},
		`main() { return strchr("wW", getch()) != 0; }`:                  {capitalW, w},
		windows + `main() { return GetAsyncKeyState(0x57); }`:            {capitalW, w},
		windows + `main() { return KEYDOWN(VK_F1) || KEYDOWN(VK_TAB); }`: {tab, 0x1970, f1},
		`main() { return c >= 118 && c <= 120; }`:                        {w, 0x2d78, 0x2f76},
		`main() { return isdigit(getch()); }`:                            {0x0635},
		`main() { int i = 119; return puts("w"); }`:                      nil,
	} {
		file, err := source.Load(reference.Write(t, "a.c", code))
		if err != nil {
			t.Fatal(err)
		}
		readings, err := c.Read(file, c.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := readings[0].TestedKeys(); !slices.Equal(got, want) {
			t.Errorf("%s\ngives %#04x, want %#04x", code, got, want)
		}
	}
}
