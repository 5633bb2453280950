package c_test

import (
	"fmt"
	"testing"

	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/reference"
)

// pointerProgram resets the mouse driver on an empty screen, makes the calls in place of %s, and waits.
const pointerProgram = `#include <conio.h>
#include <dos.h>
#include <graphics.h>

void mouse(int service)
{
    union REGS registers;
    registers.x.ax = service;
    int86(0x33, &registers, &registers);
}

void reset(void) { mouse(0); }
void show(void) { mouse(1); }
void hide(void) { mouse(2); }

int main(void)
{
    int driver = DETECT, mode;
    initgraph(&driver, &mode, "");
    reset();
    %s
    getch();
    return 0;
}
`

func TestEachHideOfThePointerNeedsAShow(t *testing.T) {
	for name, test := range map[string]struct {
		calls   string
		visible bool
	}{
		"two hides and one show":    {"show(); hide(); hide(); show();", false},
		"two hides and two shows":   {"show(); hide(); hide(); show(); show();", true},
		"spare shows are not saved": {"show(); show(); show(); hide();", false},
		"spare shows do no harm":    {"show(); show();", true},
		"a reset counts as a hide":  {"show(); reset();", false},
		"a reset forgets the hides": {"hide(); hide(); reset(); show();", true},
	} {
		t.Run(name, func(t *testing.T) {
			source := reference.Write(t, "pointer.c", fmt.Sprintf(pointerProgram, test.calls))
			shown, err := ctest.Run{}.Play(t, ctest.Build(t, source, c.Options{}))
			if err != nil {
				t.Fatal(err)
			}
			visible := !shown.Screen.IsBlank()
			if visible != test.visible {
				t.Errorf("after %s the pointer shows: %v, want %v", test.calls, visible, test.visible)
			}
		})
	}
}
