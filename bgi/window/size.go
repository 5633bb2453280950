//go:build cgo

package window

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"bgisnake/bgi"
)

// usableDesktop returns the part of a display that is free for windows, or an empty one if that is not known.
func usableDesktop(display int) image.Rectangle {
	area, err := sdl.GetDisplayUsableBounds(display)
	if err != nil {
		return image.Rectangle{}
	}
	return rectangleOf(area)
}

func rectangleOf(area sdl.Rect) image.Rectangle {
	return image.Rect(int(area.X), int(area.Y), int(area.X+area.W), int(area.Y+area.H))
}

func sdlRect(area image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(area.Min.X), Y: int32(area.Min.Y), W: int32(area.Dx()), H: int32(area.Dy())}
}

// largestScale leaves some of the desktop for the window's frame.
func largestScale(view, desktop image.Point) int {
	return max(1, min(desktop.X*19/20/view.X, desktop.Y*9/10/view.Y))
}

// firstSize returns a window's for a scale, or with none one that suits the desktop.
// A view that is wider than a screen and the desktop is then shrunk to fit.
func firstSize(view image.Point, scale int) image.Point {
	if scale > 0 {
		return view.Mul(scale)
	}
	desktop := usableDesktop(0).Size()
	widest := max(desktop.X, bgi.Width)
	if view.X > widest && desktop.X > 0 {
		return view.Mul(widest).Div(view.X)
	}
	return view.Mul(largestScale(view, desktop))
}

// setMinimumSize keeps a window from losing pixels of its view, unless that is wider than a screen.
func setMinimumSize(window *sdl.Window, view image.Rectangle) {
	least := view.Size().Mul(min(view.Dx(), bgi.Width)).Div(view.Dx())
	window.SetMinimumSize(int32(least.X), int32(least.Y))
}

// ZoomTo is [Window.SetView], but the window takes the size that it last had with that view,
// or else the one that it would open with. In fullscreen, or maximised, it keeps its size.
func (w *Window) ZoomTo(view image.Rectangle) {
	old := w.picture.view
	w.SetView(view)
	w.guard(func() {
		oldSize := w.bounds().Size()
		setMinimumSize(w.sdl, w.picture.view)
		if w.sdl.GetFlags()&(sdl.WINDOW_FULLSCREEN|sdl.WINDOW_MAXIMIZED) != 0 {
			return
		}
		size, isKnown := w.sizeOfView[w.picture.view]
		if !isKnown {
			size = firstSize(w.picture.view.Size(), w.scale)
		}
		w.sizeOfView[old] = oldSize
		w.resize(size)
	})
}

// bounds returns the window's place on the desktop.
func (w *Window) bounds() image.Rectangle {
	x, y := w.sdl.GetPosition()
	width, height := w.sdl.GetSize()
	return rectangleOf(sdl.Rect{X: x, Y: y, W: width, H: height})
}

func (w *Window) setBounds(bounds image.Rectangle) {
	w.sdl.SetSize(int32(bounds.Dx()), int32(bounds.Dy()))
	w.sdl.SetPosition(int32(bounds.Min.X), int32(bounds.Min.Y))
}

// resize centres the window if it would not lie on its display.
func (w *Window) resize(size image.Point) {
	w.sdl.SetSize(int32(size.X), int32(size.Y))
	display, _ := w.sdl.GetDisplayIndex()
	if !w.bounds().In(usableDesktop(display)) {
		centered := int32(sdl.WINDOWPOS_CENTERED_MASK | display)
		w.sdl.SetPosition(centered, centered)
	}
}
