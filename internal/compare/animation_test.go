package compare

import (
	"fmt"
	"testing"

	"bgisnake/internal/c"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// animation is a side that moves a ball with no delay and no poll, and ends on the same picture whatever it has shown.
func animation(t *testing.T, radius, rounds int, between string, options c.Options) Side {
	code := fmt.Sprintf(`#include <graphics.h>
		#include <conio.h>
		int main(void) {
			int d = DETECT, m, x, i;
			initgraph(&d, &m, "");
			for (x = 50; x < 100; x++) {
				circle(x, 99, x < 60 ? 9 : %d);
				for (i = 0; i < %d; i++);
				%s
				cleardevice();
			}
			outtext("over");
			return getch();
		}`, radius, rounds, between)
	return sourceSide(t, reference.Write(t, "ball.c", code), options)
}

func TestAnAnimationThatEmptyLoopsPaceIsCompared(t *testing.T) {
	ball := animation(t, 9, 30000, "", c.Options{})
	for name, test := range map[string]struct {
		other   Side
		differs bool
		frames  int // that agree
	}{
		"itself":                     {ball, false, 51},
		"a larger ball":              {animation(t, 10, 30000, "", c.Options{}), true, 10},
		"a shorter loop":             {animation(t, 9, 9000, "", c.Options{}), false, 51},
		"a loop too short to see":    {animation(t, 9, 9, "", c.Options{}), false, 1},
		"another ball, and no pause": {animation(t, 10, 9, "", c.Options{}), true, 21}, // the clears count too
		"a pause after the clear": {animation(t, 9, 9, "cleardevice(); for (i = 0; i < 30000; i++);", c.Options{}),
			true, 0},
		"a side that cannot tell": {animation(t, 9, 30000, "", c.Options{Host: true}), false, 1},
	} {
		t.Run(name, func(t *testing.T) {
			for _, pair := range []Pair{{Sides: [2]Side{ball, test.other}}, {Sides: [2]Side{test.other, ball}}} {
				result := play(t, pair, recording.Recording{End: 9})
				d := result.Difference
				if (d != nil) != test.differs || result.Frames != test.frames || d != nil && d.Pixels == 0 {
					t.Errorf("%d frames agree, and then: %+v", result.Frames, d)
				}
			}
		})
	}
}

func TestACalculationWithinAMoveIsNoPicture(t *testing.T) {
	game := func(first, second string) Side {
		code := fmt.Sprintf(`#include <graphics.h>
			int main(void) {
				int d = DETECT, m, x, i;
				initgraph(&d, &m, "");
				for (x = 50; x < 100; x++) {
					%s
					for (i = 0; i < 10000; i++);
					%s
					delay(50);
				}
				return 0;
			}`, first, second)
		return sourceSide(t, reference.Write(t, "game.c", code), c.Options{})
	}
	const ball, wall = "circle(x, 99, 9);", "line(x, 0, x, 9);"
	result := play(t, Pair{Sides: [2]Side{game(ball, wall), game(wall, ball)}}, recording.Recording{End: 99})
	if result.Difference != nil || result.Frames != 50 {
		t.Errorf("%d frames agree, and then: %+v", result.Frames, result.Difference)
	}
}

func TestAPictureAtAPollDiffersFromOneThatWasNeverSeen(t *testing.T) {
	polling, fleeting := animation(t, 9, 9, "kbhit();", c.Options{}), animation(t, 9, 9, "", c.Options{})
	if play(t, Pair{Sides: [2]Side{polling, fleeting}}, recording.Recording{End: 9}).Difference == nil {
		t.Error("they agree")
	}
}
