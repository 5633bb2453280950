package library

import (
	"image"
	"iter"
	"time"

	"bgisnake/internal/screen"
	"bgisnake/internal/winconsole"
)

// windowsCalls take numbers, and windows.h wraps those of Windows that take a handle or a structure round them.
var windowsCalls = []*call{
	def(115, waits, "void Sleep(unsigned milliseconds)", (*server).sleepMilliseconds).
		inC("pass_time(CALL_Sleep, milliseconds);"),
	def(116, waits, "short GetAsyncKeyState(int key)", (*server).keyState).inC("return poll_held_key(key);"),
	def(117, waits, "unsigned GetTickCount(void)", (*server).tickCount),
	def(118, waits, "int Beep(unsigned hertz, unsigned milliseconds)", (*server).beep),
	def(119, prints, "int __bgi_cursor_position(int x, int y)", (*server).placeCursor),
	def(120, prints, "void __bgi_cursor_visible(int visible)", (*server).showCursor),
	def(121, prints, "void __bgi_text_attribute(int attribute)", textAttribute),
	def(122, prints, "void __bgi_fill_console(int x, int y, int count, int c, int attribute)", (*server).fillConsole).
		costing(fillWork),
	def(123, plain, "void __bgi_console_state(void *state)", (*server).consoleState),
	def(134, plain, "int __bgi_buffer_size(int columns, int rows)", (*server).resizeBuffer),
	def(135, plain, "int __bgi_console_window(int left, int top, int right, int bottom)", (*server).setConsoleWindow),
}

// alsoOnWindows are the calls for DOS that a Windows program can make, beside those of conio.h.
var alsoOnWindows = []string{"system", "clock", "delay", "sleep", "sound", "nosound"}

func (s *server) sleepMilliseconds(milliseconds uint32) {
	s.Sleep(time.Duration(milliseconds) * time.Millisecond)
}

func (s *server) sleepMicroseconds(microseconds uint32) (failed bool) {
	s.Sleep(time.Duration(microseconds) * time.Microsecond)
	return false
}

func (s *server) keyState(key winconsole.VirtualKey) int16 {
	return int16(s.console.GetAsyncKeyState(key))
}

func (s *server) tickCount() int64 { return sinceMidnight(s.now()).Milliseconds() }

func (s *server) beep(hertz int, milliseconds uint32) (ok bool) {
	s.Sound(hertz)
	s.sleepMilliseconds(milliseconds)
	s.Sound(0)
	return true
}

// placeCursor takes the screen's last row or column for one that is in the buffer, and more than the screen can have.
func (s *server) placeCursor(x, y int) (ok bool) {
	to := image.Pt(x, y)
	if !s.buffer.has(to) {
		return false
	}
	s.Screen.Grow(to.Add(image.Pt(2, 1))) // with room for a wide character
	if x >= s.buffer.window.X {           // so the program is for a wide console, whose lines wrap at the buffer's edge
		s.Screen.Grow(image.Pt(s.buffer.size.X, 0))
	}
	size := s.Screen.Size()
	s.Screen.MoveCursor(image.Pt(min(x, size.X-1), min(y, size.Y-1)))
	return true
}

func (s *server) resizeBuffer(columns, rows int) (ok bool) {
	ok = s.buffer.resize(image.Pt(columns, rows))
	s.Screen.BufferRows = s.buffer.size.Y
	return ok
}

func (s *server) setConsoleWindow(left, top, right, bottom int) (ok bool) {
	return s.buffer.setWindow(image.Rectangle{image.Pt(left, top), image.Pt(right+1, bottom+1)})
}

// cellsFrom yields those of a run of the buffer's cells, in reading order, that are on the screen.
func (s *server) cellsFrom(start image.Point, count uint32) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		size, left := s.Screen.Size(), int64(count)
		for x, y := start.X, start.Y; left > 0 && y < size.Y; x, y = 0, y+1 {
			inRow := int(min(left, int64(s.buffer.size.X-x)))
			for column := x; column < min(x+inRow, size.X); column++ {
				if !yield(image.Pt(column, y)) {
					return
				}
			}
			left -= int64(inRow)
		}
	}
}

// fillConsole sets the character of cells in reading order, or if that is negative, their attribute.
func (s *server) fillConsole(x, y, count, char int, attribute screen.Attribute) {
	if !s.buffer.has(image.Pt(x, y)) {
		return
	}
	for at := range s.cellsFrom(image.Pt(x, y), uint32(count)) {
		cell := s.Screen.Cell(at)
		if char >= 0 {
			cell.Char = screen.Char(char)
		} else {
			cell.Attribute = attribute
		}
		s.Screen.SetCell(at, cell)
	}
}

func fillWork(s *server, _, _, count int) int {
	const cellWork = 8
	size := s.Screen.Size()
	return cellWork * int(min(uint32(count), uint32(size.X*size.Y)))
}

func (s *server) consoleState(state output) {
	size := s.Screen.Size()
	cursor, shown := s.Screen.Cursor()
	state.putInts(size.X, size.Y, cursor.X, cursor.Y, int(s.Screen.Conio().Attribute), truth(shown))
	state.putInts(s.buffer.size.X, s.buffer.size.Y)
}
