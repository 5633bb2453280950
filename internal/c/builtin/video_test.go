package builtin_test

import (
	"strings"
	"testing"
)

func TestWhatTheVideoCardLacksIsNamedWithItsLine(t *testing.T) {
	const initGraph, video = "\ninitgraph(&d, &m, \"\");", "\nint86(0x10, &r, &r);"
	tests := []struct{ code, want string }{
		{"int d = CGA, m = CGAC1;" + initGraph, "lacks the video mode that initgraph asks for (CGA, mode 1)"},
		{"int d = MCGA, m = MCGAHI;" + initGraph, "lacks the video mode that initgraph asks for (MCGA, mode 5)"},
		{"int d = EGA, m = 3;" + initGraph, "lacks the video mode that initgraph asks for (EGA, mode 3)"},
		{"union REGS r; r.x.ax = 0x13;" + video, "lacks video mode 13h (320x200 in 256 colours)"},
		{"union REGS r; r.x.ax = 0x84;" + video, "lacks video mode 04h (CGA at 320x200)"},
		{"union REGS r; r.x.ax = 0x1103; r.x.bx = 1;" + video, "interrupt 10h with AX = 1103h"},
		{"\ntextmode(MONO);", "lacks video mode 07h (monochrome text), which textmode asks for"},
		{startGraphics + "\n*(char far *)0xa0000002L = 1;", "video memory, which the program reaches for at A000"},
		{"\npokeb(0xb000, 0, 1);", "video memory, which the program reaches for at B000"},
		{"\noutport(0x3d4, 0x0709);", "lacks register 09h of the video card's port 3D5h"},
		{"outportb(0x3c0, 0x33);\noutportb(0x3c0, 3);", "lacks the value 03h of register 13h at port 3C0h"},
		{"\noutportb(0x3c6, 0);", "lacks the mask 00h at port 3C6h"},
		{startGraphics + " restorecrtmode();\nbar(0, 0, 1, 1);", "bar is called while the screen is not in graphics"},
		{startGraphics + " closegraph();\nsetgraphmode(m);", "setgraphmode is called while graphics are closed"},
	}
	for _, test := range tests {
		t.Run(test.want, func(t *testing.T) {
			_, err := build(t, write(t, "main() { "+test.code+"\n}"), tc2).play(t.Context(), run{})
			if err == nil || !strings.Contains(err.Error(), "a.c:3: ") || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v", err)
			}
		})
	}
}
