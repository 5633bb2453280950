package library

import (
	"cmp"
	"image"
)

// A consoleBuffer is the size of a Windows console's buffer, which bounds the cursor, and that of its window.
// Neither is the size of the screen that we show, which grows to take in wherever the cursor is put.
type consoleBuffer struct{ size, window image.Point }

// defaultBuffer suits a program for any Windows: the buffer is that of Windows 10, and the window that of the earlier.
var defaultBuffer = consoleBuffer{size: image.Pt(120, 9001), window: image.Pt(80, 25)}

func (b *consoleBuffer) has(cell image.Point) bool { return cell.In(image.Rectangle{Max: b.size}) }

// setMode is the command mode, which gives the buffer and the window one size. A 0 leaves that measure as it is.
func (b *consoleBuffer) setMode(size image.Point) {
	b.size = image.Pt(cmp.Or(size.X, b.size.X), cmp.Or(size.Y, b.size.Y))
	b.window = image.Pt(cmp.Or(size.X, b.window.X), cmp.Or(size.Y, b.window.Y))
}

// resize is SetConsoleScreenBufferSize, which fails for a buffer that is smaller than the window.
func (b *consoleBuffer) resize(size image.Point) (ok bool) {
	ok = size.X >= b.window.X && size.Y >= b.window.Y
	if ok {
		b.size = size
	}
	return ok
}

// setWindow is SetConsoleWindowInfo, which fails for a window that does not lie in the buffer.
func (b *consoleBuffer) setWindow(area image.Rectangle) (ok bool) {
	ok = !area.Empty() && area.In(image.Rectangle{Max: b.size})
	if ok {
		b.window = area.Size()
	}
	return ok
}
