package sketch

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"":               {""},
		"one two three":  {"one two", "three"},
		"a-long-name ok": {"a-long-", "name ok"},
	} {
		if got := wrap(text, 7); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestShorten(t *testing.T) {
	for text, want := range map[string]string{"snake.c": "snake.c", "games/蛇.c": "...s/?.c", "a\x1b.c": "a?.c"} {
		if got := Shorten(text, 8); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAPanelStaysInItsAreaAndLeavesThePaletteOfTheScreen(t *testing.T) {
	shared := color.Palette{color.Black, color.White}
	c := Canvas{image.NewPaletted(image.Rect(0, 0, 640, 480), shared[:1])}
	area := image.Rect(100, 100, 500, 160)
	c.Panel(area, Bottom, []Line{{Text: strings.Repeat("word ", 40)}})
	var drawn image.Rectangle
	for i, pixel := range c.Pix {
		if pixel != 0 {
			drawn = drawn.Union(Box(image.Pt(i%c.Stride, i/c.Stride), image.Pt(1, 1)))
		}
	}
	if drawn.Empty() || !drawn.In(area) || shared[1] != color.White {
		t.Errorf("it covers %v, and the palette is %v", drawn, shared)
	}
}
