package compare

import (
	"image"
	"testing"

	"bgisnake/bgi"
	"bgisnake/internal/c"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

func TestDifferencesInOtherVideoModes(t *testing.T) {
	side := func(mode, drawing string) Side {
		code := "#include <graphics.h>\nmain() { int d = VGA, m = " + mode + `; initgraph(&d, &m, "");` +
			"putpixel(5, 5, RED);" + drawing + "getch(); }"
		return sourceSide(t, reference.Write(t, "a.c", code), c.Options{})
	}
	against := func(other Side) *Difference {
		return play(t, Pair{Sides: [2]Side{side("VGAMED", ""), other}}, recording.Recording{End: 1}).Difference
	}
	if d := against(side("VGAMED", "setactivepage(1); bar(0, 0, 9, 9);")); d != nil {
		t.Errorf("a hidden page shows in %v", d.Region)
	}
	if d := against(side("VGALO", "")); d == nil || d.Region != image.Rect(0, 0, bgi.Width, 350) {
		t.Errorf("for another mode, got %+v", d)
	}
	d := against(side("VGAMED", "putpixel(600, 349, RED);"))
	if d == nil || d.Region != image.Rect(600, 349, 601, 350) {
		t.Fatalf("for one more pixel, got %+v", d)
	}
	picture := d.Picture()
	if size := picture.Bounds().Size(); picture.At(size.X-40, size.Y-1) != d.Views[0].Screen.Palette[bgi.LightRed] {
		t.Error("the picture does not mark the pixel at its bottom")
	}
}
