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
	return image.Rect(int(area.X), int(area.Y), int(area.X+area.W), int(area.Y+area.H))
}

// largestScale leaves a tenth of the desktop for the window's frame.
func largestScale(view, desktop image.Point) int {
	return max(1, min(desktop.X*9/10/view.X, desktop.Y*9/10/view.Y))
}

// suitableSize returns a window's first size. A view that is wider than a screen and the desktop is shrunk to fit.
func suitableSize(view image.Point) image.Point {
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
