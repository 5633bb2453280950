//go:build cgo

package window

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

var mouseButtons = map[uint8]Buttons{
	sdl.BUTTON_LEFT: LeftButton, sdl.BUTTON_RIGHT: RightButton, sdl.BUTTON_MIDDLE: MiddleButton,
}

func (w *Window) handleMouseButton(event *sdl.MouseButtonEvent) {
	w.buttons &^= mouseButtons[event.Button]
	if event.State == sdl.PRESSED {
		w.buttons |= mouseButtons[event.Button]
	}
	w.reportMouse(event.X, event.Y)
}

// reportMouse takes a place in the window's own units, which on a scaled display are not pixels.
func (w *Window) reportMouse(x, y int32) {
	canvas := w.picture.canvas
	width, height := w.sdl.GetSize()
	if canvas != nil && width > 0 && height > 0 {
		at := w.picture.layout.locate(image.Pt(int(x*canvas.W/width), int(y*canvas.H/height)))
		w.pending = append(w.pending, Event{Kind: MouseChanged, Pointer: at, Buttons: w.buttons})
	}
}
