// Package mouse is the DOS mouse driver, which programs reach through interrupt 33h.
package mouse

import (
	"image"

	"bgisnake/bgi"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A Driver is the mouse driver of one machine.
type Driver struct {
	machine           *machine.Machine
	screen            *screen.Screen
	at                image.Point // in pixels of the picture
	limits            image.Rectangle
	buttons           recording.Buttons
	hidden            int // each hide needs a show
	presses, releases [3]clicks
	motion            image.Point // since the program last asked
	shape             screen.PointerShape
	sensitivity       [3]uint16 // is only given back: across, down, and for double speed
	lastService       uint16
}

// clicks counts one edge of one button.
type clicks struct {
	count int
	last  image.Point
}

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
	mouseHandler
	mouseLightPenOn
	mouseLightPenOff
	mouseSpeed
	mouseExclude
	mouseDoubleSpeed    = 0x13
	mouseSetSensitivity = 0x1a
	mouseSensitivity    = 0x1b
	mouseSetRate        = 0x1c
	mouseSetPage        = 0x1d
	mousePage           = 0x1e
	mouseSoftReset      = 0x21
	mouseVersion        = 0x24
)

// Attach gives a machine a mouse.
func Attach(m *machine.Machine) *Driver {
	d := &Driver{machine: m, screen: m.Screen}
	d.reset()
	m.Attach(machine.Peripheral{OnInput: d.take})
	return d
}

// reset hides the pointer and puts it in the middle of the screen.
func (d *Driver) reset() {
	*d = Driver{machine: d.machine, screen: d.screen, buttons: d.buttons, hidden: 1, shape: screen.Arrow}
	d.sensitivity = [...]uint16{50, 50, 50}
	d.limits = d.wholeScreen()
	d.moveTo(d.limits.Max.Div(2))
}

func (d *Driver) wholeScreen() image.Rectangle { return image.Rect(0, 0, bgi.Width, d.screen.Lines()) }

// textRowHeight is what a row of text measures for the driver, whatever the font. A line of text is always 640 wide.
const textRowHeight = 8

// pictureRow returns the first row of the picture that the driver counts as y.
func (d *Driver) pictureRow(y int) int {
	if d.screen.Mode() == screen.Text {
		return y * d.screen.GlyphHeight() / textRowHeight
	}
	return y
}

func (d *Driver) report(at image.Point) (x, y uint16) {
	if d.screen.Mode() == screen.Text {
		cell := d.screen.CellArea(image.Point{}).Size()
		row := min(at.Y/cell.Y, d.screen.Size().Y-1)
		return uint16(at.X - at.X%cell.X), uint16(row * textRowHeight)
	}
	return uint16(at.X), uint16(at.Y)
}

func (d *Driver) moveTo(p image.Point) {
	d.at.X = min(max(p.X, d.limits.Min.X), d.limits.Max.X-1)
	d.at.Y = min(max(p.Y, d.limits.Min.Y), d.limits.Max.Y-1)
	d.screen.SetPointer(screen.Pointer{Visible: d.hidden == 0, At: d.at, Shape: d.shape})
}

func (d *Driver) take(input recording.Input) {
	if !input.IsMouse {
		return
	}
	from := d.at
	d.moveTo(image.Pt(int(input.X), int(input.Y)))
	d.motion = d.motion.Add(d.at.Sub(from))
	for button := range d.presses {
		bit := recording.Buttons(1) << button
		switch {
		case input.Buttons&^d.buttons&bit != 0:
			d.presses[button] = clicks{d.presses[button].count + 1, d.at}
		case d.buttons&^input.Buttons&bit != 0:
			d.releases[button] = clicks{d.releases[button].count + 1, d.at}
		}
	}
	d.buttons = input.Buttons
}

// Interrupt serves a call of the driver, and reports whether it has that service.
// For a new shape, masks holds its 32 words.
func (d *Driver) Interrupt(r *machine.Registers, masks []uint16) (served bool) {
	d.machine.ReadsMouse = true
	d.pollFor(r.AX)
	cx, dx := int(int16(r.CX)), int(int16(r.DX))
	switch r.AX {
	case mouseReset, mouseSoftReset:
		d.reset()
		r.AX, r.BX = 0xffff, uint16(len(d.presses))
	case mouseShow:
		d.hidden = max(d.hidden-1, 0)
	case mouseHide:
		d.hidden++
	case mouseState:
		r.BX = uint16(d.buttons)
		r.CX, r.DX = d.report(d.at)
	case mouseMove:
		d.at = image.Pt(cx, d.pictureRow(dx))
	case mousePresses:
		d.takeClicks(r, &d.presses)
	case mouseReleases:
		d.takeClicks(r, &d.releases)
	case mouseLimitX:
		d.limits.Min.X, d.limits.Max.X = min(cx, dx), max(cx, dx)+1
	case mouseLimitY:
		d.limits.Min.Y, d.limits.Max.Y = d.pictureRow(min(cx, dx)), d.pictureRow(max(cx, dx)+1)
	case mouseShape:
		d.shape.Hotspot = image.Pt(int(int16(r.BX)), cx)
		used := copy(d.shape.Keep[:], masks)
		copy(d.shape.Invert[:], masks[used:])
	case mouseMotion:
		r.CX, r.DX = uint16(d.motion.X), uint16(2*d.motion.Y) // a row is two mickeys
		d.motion = image.Point{}
	case mouseHandler:
		return r.CX == 0 // which removes the program's, since it is then to be called for no event
	case mouseSetSensitivity:
		d.sensitivity = [...]uint16{r.BX, r.CX, r.DX}
	case mouseSensitivity:
		r.BX, r.CX, r.DX = d.sensitivity[0], d.sensitivity[1], d.sensitivity[2]
	case mousePage:
		r.BX = 0
	case mouseVersion:
		const version, ps2Mouse = 0x0805, 0x0400
		r.BX, r.CX = version, ps2Mouse
	case mouseTextShape, mouseLightPenOn, mouseLightPenOff, mouseSpeed, mouseExclude, mouseDoubleSpeed,
		mouseSetRate, mouseSetPage:
	default:
		return false
	}
	d.moveTo(d.at)
	return true
}

// Poll is the service that reads the state, for a program that has already had the answer.
func (d *Driver) Poll() { d.Interrupt(&machine.Registers{AX: mouseState}, nil) }

// pollFor takes new input if the service reads any:
// one change at a time, so that the program sees each half of a click.
func (d *Driver) pollFor(service uint16) {
	repeatsState := service == mouseState && d.lastService == mouseState
	d.lastService = service
	switch service {
	case mouseState, mousePresses, mouseReleases, mouseMotion:
		// Only the plain state can be answered under a promise, so other loops are found to be waits sooner.
		cost := machine.SpinningPolls / 20
		if repeatsState {
			cost = 1
		}
		d.machine.Look()
		d.machine.TakeInput()
		d.machine.CountPoll(cost)
	}
}

func (d *Driver) takeClicks(r *machine.Registers, ofButton *[3]clicks) {
	edge := &ofButton[min(r.BX, 2)]
	r.AX, r.BX = uint16(d.buttons), uint16(edge.count)
	r.CX, r.DX = d.report(edge.last)
	edge.count = 0
}

// FollowMode is called when the screen's mode has been set.
func (d *Driver) FollowMode() {
	d.hidden, d.limits = 1, d.wholeScreen()
	if !d.machine.ReadsMouse {
		d.reset()
	}
}
