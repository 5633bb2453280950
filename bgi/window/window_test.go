//go:build cgo

package window

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"bgisnake/bgi"
	"bgisnake/bios"
)

// These make no call of SDL. The window itself is tested through the built program.

var wholeScreen = image.Rect(0, 0, bgi.Width, bgi.Height)

func TestLayout(t *testing.T) {
	for _, test := range []struct {
		window image.Point
		growth growth
		want   image.Rectangle
	}{
		{image.Pt(1366, 768), wholeSteps, image.Rect(363, 144, 1003, 624)},
		{image.Pt(1366, 768), anyFactor, image.Rect(171, 0, 1195, 768)},
		{image.Pt(1920, 1080), likeAMonitor, image.Rect(320, 60, 1600, 1020)},
		{image.Pt(320, 480), wholeSteps, image.Rect(0, 120, 320, 360)},
		{image.Pt(1366, 768), likeAMonitor, image.Rect(171, 0, 1195, 768)},
		{image.Pt(800, 600), likeAMonitor, image.Rect(80, 60, 720, 540)},
	} {
		if got := newLayout(wholeScreen, test.window, test.growth).target; got != test.want {
			t.Errorf("%v, growth %v: got %v, want %v", test.window, test.growth, got, test.want)
		}
	}
}

func TestAProjectionIsExactlyThePixelsThatShowAnArea(t *testing.T) {
	l, area := newLayout(image.Rect(8, 8, 482, 233), image.Pt(1001, 777), anyFactor), image.Rect(32, 16, 64, 48)
	projected := l.project(area)
	for y := l.target.Min.Y; y < l.target.Max.Y; y++ {
		for x := l.target.Min.X; x < l.target.Max.X; x++ {
			if image.Pt(x, y).In(projected) != image.Pt(l.column(x), l.row(y)).In(area) {
				t.Fatalf("(%d, %d) is on the wrong side of %v", x, y, projected)
			}
		}
	}
}

func TestOnlyChangedTilesAreRepainted(t *testing.T) {
	p := newPicture(image.Point{})
	screen := bgi.New()
	screen.PutPixel(40, 20, bgi.Red)
	screen.PutPixel(639, 479, bgi.Red)
	got, want := p.take(screen.Image()), []image.Rectangle{image.Rect(32, 16, 64, 32), image.Rect(608, 464, 640, 480)}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if again := p.take(screen.Image()); again != nil {
		t.Errorf("then got %v", again)
	}
}

func TestAPictureMayHaveAnySize(t *testing.T) {
	wide := image.NewPaletted(image.Rect(0, 0, 1001, 20), bgi.New().Image().Palette)
	wide.SetColorIndex(1000, 19, 1)
	p := newPicture(wide.Rect.Size())
	if got, want := p.take(wide), []image.Rectangle{image.Rect(992, 16, 1001, 32)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestKeys(t *testing.T) {
	for name, test := range map[string]struct {
		key  sdl.Keysym
		want bios.Key
	}{
		"Esc":                   {sdl.Keysym{Scancode: sdl.SCANCODE_ESCAPE}, bios.KeyEsc},
		"Space":                 {sdl.Keysym{Scancode: sdl.SCANCODE_SPACE}, bios.KeySpace},
		"P with Caps Lock":      {sdl.Keysym{Scancode: sdl.SCANCODE_P, Sym: 'p', Mod: sdl.KMOD_CAPS}, 0x1950},
		"P on a Dvorak layout":  {sdl.Keysym{Scancode: sdl.SCANCODE_R, Sym: 'p'}, bios.KeyP},
		"P on a Russian layout": {sdl.Keysym{Scancode: sdl.SCANCODE_P, Sym: 'з'}, bios.KeyP},
		"a comma on AZERTY":     {sdl.Keysym{Scancode: sdl.SCANCODE_M, Sym: ','}, 0x332c},
		"a comma on Dvorak":     {sdl.Keysym{Scancode: sdl.SCANCODE_W, Sym: ','}, 0x332c},
		"a colon on AZERTY":     {sdl.Keysym{Scancode: sdl.SCANCODE_PERIOD, Sym: ':'}, 0x273a},
		"a digit on AZERTY":     {sdl.Keysym{Scancode: sdl.SCANCODE_1, Sym: '&'}, 0x0231},
		"Ctrl-C":                {sdl.Keysym{Scancode: sdl.SCANCODE_C, Mod: sdl.KMOD_RCTRL}, 0x2e03},
		"Up with Num Lock":      {sdl.Keysym{Scancode: sdl.SCANCODE_UP, Mod: sdl.KMOD_NUM}, bios.KeyUp},
		"keypad 8":              {sdl.Keysym{Scancode: sdl.SCANCODE_KP_8}, bios.KeyUp},
		"keypad point":          {sdl.Keysym{Scancode: sdl.SCANCODE_KP_PERIOD, Mod: sdl.KMOD_NUM}, 0x532e},
		"a media key":           {sdl.Keysym{Scancode: sdl.SCANCODE_MUTE}, bios.NoKey},
	} {
		got := keyEvent(&sdl.KeyboardEvent{State: sdl.PRESSED, Keysym: test.key})
		if got.Kind != KeyDown || got.Key != test.want {
			t.Errorf("%s: got %+v, want key %#04x", name, got, test.want)
		}
	}
}

func TestAKeyKeepsItsPlace(t *testing.T) {
	got := keyEvent(&sdl.KeyboardEvent{Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_W, Sym: 'z'}})
	if got.Place != 0x11 || got.Key != 0x2c7a {
		t.Errorf("AZERTY's Z is %+v", got)
	}
}

func TestEnterStaysTheWindowsAfterAltIsLetGo(t *testing.T) {
	var key fullscreenKey
	for i, step := range []struct {
		state, repeat   uint8
		modifiers       uint16
		taken, switches bool
	}{
		{sdl.PRESSED, 0, sdl.KMOD_LALT, true, true}, {sdl.PRESSED, 1, sdl.KMOD_LALT, true, false},
		{sdl.PRESSED, 1, 0, true, false}, {sdl.RELEASED, 0, 0, true, false}, {sdl.PRESSED, 0, 0, false, false},
	} {
		event := sdl.KeyboardEvent{
			State: step.state, Repeat: step.repeat,
			Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_RETURN, Mod: step.modifiers},
		}
		if taken, switches := key.take(&event, time.Now()); taken != step.taken || switches != step.switches {
			t.Errorf("event %d: taken %v, switches %v", i, taken, switches)
		}
	}
}

func TestAControllerSteers(t *testing.T) {
	var w Window
	w.handle(&sdl.ControllerButtonEvent{Button: sdl.CONTROLLER_BUTTON_DPAD_UP, State: sdl.PRESSED})
	w.handle(&sdl.ControllerButtonEvent{Button: sdl.CONTROLLER_BUTTON_Y, State: sdl.PRESSED})
	for _, motion := range []sdl.ControllerAxisEvent{
		{Axis: sdl.CONTROLLER_AXIS_LEFTX, Value: 9000},
		{Axis: sdl.CONTROLLER_AXIS_LEFTX, Value: 17000},
		{Axis: sdl.CONTROLLER_AXIS_LEFTX, Value: 15000},
		{Axis: sdl.CONTROLLER_AXIS_LEFTY, Value: 30000},
	} {
		w.handle(&motion)
	}
	want := slices.Concat(padEvents(KeyDown, bios.KeyUp),
		padEvents(KeyDown, bios.KeyRight), padEvents(KeyUp, bios.KeyRight), padEvents(KeyDown, bios.KeyDown))
	if !slices.Equal(w.pending, want) {
		t.Errorf("got %+v", w.pending)
	}
}

func TestTheWaveHasItsFrequencyAcrossBuffers(t *testing.T) {
	s := speaker{frequency: 440}
	second, edges := append(s.wave(1001), s.wave(sampleRate-1000)...), 0
	for i := range sampleRate {
		if second[i] != second[i+1] {
			edges++
		}
	}
	if edges != 2*440 {
		t.Errorf("a second has %d edges", edges)
	}
}

func TestAPictureWithFewerRowsFillsTheTarget(t *testing.T) {
	for _, rows := range []int{200, 350, 400} {
		l := newLayout(wholeScreen, image.Pt(1001, 777), anyFactor)
		l.rows = rows
		if corner := l.locate(image.Pt(1000, 776)); corner != image.Pt(bgi.Width-1, rows-1) {
			t.Errorf("with %d rows the window's corner is %v", rows, corner)
		}
		for y := l.target.Min.Y; y < l.target.Max.Y; y++ {
			repainted := l.project(image.Rect(0, l.row(y), bgi.Width, l.row(y)+1))
			if y < repainted.Min.Y || y >= repainted.Max.Y {
				t.Fatalf("with %d rows, a change of row %d does not repaint %d", rows, l.row(y), y)
			}
		}
	}
}
