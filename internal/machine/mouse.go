package machine

import (
	"image"

	"bgisnake/bgi"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A Mouse is the DOS mouse driver, which programs reach through interrupt 33h.
type Mouse struct {
	// Used says that the program has called the driver, so the mouse is worth recording.
	Used bool

	screen            *screen.Screen
	at                image.Point // in pixels of the picture
	limits            image.Rectangle
	buttons           recording.Buttons
	hidden            int // each hide needs a show
	presses, releases [3]clicks
	motion            image.Point // since the program last asked
	shape             screen.PointerShape
	lastService       uint16
}

// clicks counts one edge of one button.
type clicks struct {
	count int
	last  image.Point
}

// Registers are what a program passes to an interrupt and gets back.
type Registers struct{ AX, BX, CX, DX uint16 }

// The driver's services.
const (
	mouseReset = iota
	mouseShow
	mouseHide
	mouseState
	mouseMove
	mousePresses
	mouseReleases
	mouseLimitX
	mouseLimitY
	mouseShape
	mouseTextShape
	mouseMotion
	mouseSpeed     = 0x0f
	mouseSoftReset = 0x21
)

// Reset hides the pointer and puts it in the middle of the screen.
func (d *Mouse) Reset() {
	*d = Mouse{Used: d.Used, screen: d.screen, buttons: d.buttons, hidden: 1, shape: screen.Arrow}
	d.limits = image.Rect(0, 0, bgi.Width, bgi.Height)
	d.at = image.Pt(bgi.Width/2, bgi.Height/2)
	if d.screen.Mode() == screen.Text {
		d.at.Y = d.screen.CellArea(d.screen.Size()).Min.Y / 2
	}
	d.moveTo(d.at)
}

// rowScale is how many of the picture's rows make one of the driver's, which gives text mode 200.
func (d *Mouse) rowScale() int {
	if d.screen.Mode() == screen.Text {
		return 2
	}
	return 1
}

func (d *Mouse) report(at image.Point) (x, y uint16) {
	if d.screen.Mode() == screen.Text {
		return uint16(at.X &^ 7), uint16(min(at.Y/2, 199) &^ 7)
	}
	return uint16(at.X), uint16(at.Y)
}

func (d *Mouse) moveTo(p image.Point) {
	d.at = image.Pt(min(max(p.X, d.limits.Min.X), d.limits.Max.X-1), min(max(p.Y, d.limits.Min.Y), d.limits.Max.Y-1))
	d.screen.SetPointer(screen.Pointer{Visible: d.hidden == 0, At: d.at, Shape: d.shape})
}

func (d *Mouse) take(input recording.Input) {
	from := d.at
	d.moveTo(image.Pt(int(input.X), int(input.Y)))
	d.motion = d.motion.Add(d.at.Sub(from))
	for button := range d.presses {
		switch bit := recording.Buttons(1) << button; {
		case input.Buttons&^d.buttons&bit != 0:
			d.presses[button] = clicks{d.presses[button].count + 1, d.at}
		case d.buttons&^input.Buttons&bit != 0:
			d.releases[button] = clicks{d.releases[button].count + 1, d.at}
		}
	}
	d.buttons = input.Buttons
}

// MouseInterrupt serves a call of the driver, and reports whether it has that service.
// For a new shape, masks holds its 32 words.
func (m *Machine) MouseInterrupt(r *Registers, masks []uint16) (served bool) {
	d := &m.Mouse
	d.Used = true
	cx, dx := int(int16(r.CX)), int(int16(r.DX))
	if r.AX == mouseState || r.AX == mousePresses || r.AX == mouseReleases || r.AX == mouseMotion {
		// Only the plain state can be answered under a promise, so other loops are found to be waits sooner.
		cost := SpinningPolls / 20
		if r.AX == mouseState && d.lastService == mouseState {
			cost = 1
		}
		m.pollMouse(cost)
	}
	d.lastService = r.AX
	switch r.AX {
	case mouseReset, mouseSoftReset:
		d.Reset()
		r.AX, r.BX = 0xffff, uint16(len(d.presses))
	case mouseShow:
		d.hidden = max(d.hidden-1, 0)
	case mouseHide:
		d.hidden++
	case mouseState:
		r.BX = uint16(d.buttons)
		r.CX, r.DX = d.report(d.at)
	case mouseMove:
		d.at = image.Pt(cx, dx*d.rowScale())
	case mousePresses, mouseReleases:
		edge := &[...]*[3]clicks{&d.presses, &d.releases}[r.AX-mousePresses][min(r.BX, 2)]
		r.AX, r.BX = uint16(d.buttons), uint16(edge.count)
		r.CX, r.DX = d.report(edge.last)
		edge.count = 0
	case mouseLimitX:
		d.limits.Min.X, d.limits.Max.X = min(cx, dx), max(cx, dx)+1
	case mouseLimitY:
		d.limits.Min.Y, d.limits.Max.Y = min(cx, dx)*d.rowScale(), (max(cx, dx)+1)*d.rowScale()
	case mouseShape:
		d.shape.Hotspot = image.Pt(int(int16(r.BX)), cx)
		copy(d.shape.Invert[:], masks[copy(d.shape.Keep[:], masks):])
	case mouseMotion:
		r.CX, r.DX = uint16(d.motion.X), uint16(2*d.motion.Y) // a row is two mickeys
		d.motion = image.Point{}
	case mouseTextShape, mouseSpeed:
	default:
		return false
	}
	d.moveTo(d.at)
	return true
}

// SetMode switches the screen's mode, which the mouse driver follows.
func (m *Machine) SetMode(mode screen.Mode) {
	m.Screen.SetMode(mode)
	m.Mouse.hidden, m.Mouse.limits = 1, image.Rect(0, 0, bgi.Width, bgi.Height)
	if !m.Mouse.Used {
		m.Mouse.Reset()
	}
}
