package c_test

import (
	"image"
	"testing"

	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/reference"
	"bgisnake/internal/screen"
)

// brightnessProgram prints a row for each call: a cell that began dim, one that began bright, and a blinking one.
const brightnessProgram = `#include <conio.h>

int main(void)
{
    static int before[] = {0x16, 0x1e, 0xfa};
    int row, column;
    for (row = 0; row < 3; row++) {
        for (column = 0; column < 3; column++) {
            textattr(before[column]);
            switch (row) {
            case 0: lowvideo(); break;
            case 1: highvideo(); break;
            case 2: normvideo(); break;
            }
            gotoxy(column + 1, row + 1);
            putch('x');
        }
    }
    return 0;
}
`

func TestLowHighAndNormalVideo(t *testing.T) {
	program := ctest.Build(t, reference.Write(t, "bright.c", brightnessProgram), c.Options{})
	shown, err := ctest.Run{}.Play(t, program)
	if err != nil {
		t.Fatal(err)
	}
	for row, test := range []struct {
		call string
		want [3]screen.Attribute
	}{
		{"lowvideo", [3]screen.Attribute{0x16, 0x16, 0xf2}},
		{"highvideo", [3]screen.Attribute{0x1e, 0x1e, 0xfa}},
		{"normvideo", [3]screen.Attribute{0x07, 0x07, 0x07}},
	} {
		for column, attribute := range test.want {
			got := shown.Screen.Cell(image.Pt(column, row))
			want := screen.Cell{Char: 'x', Attribute: attribute}
			if got != want {
				t.Errorf("after %s, cell %d is %#x, want %#x", test.call, column, got, want)
			}
		}
	}
}
