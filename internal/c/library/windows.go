package library

import (
	"image"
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
	def(119, prints, "void __bgi_cursor_position(int x, int y)", (*server).placeCursor),
	def(120, prints, "void __bgi_cursor_visible(int visible)", (*server).showCursor),
	def(121, prints, "void __bgi_text_attribute(int attribute)", textAttribute),
	def(122, prints, "void __bgi_fill_console(int x, int y, int count, int c, int attribute)", (*server).fillConsole),
	def(123, plain, "void __bgi_console_state(struct __bgi_console *state)", (*server).consoleState),
}

func (s *server) sleepMilliseconds(milliseconds uint32) {
	s.Sleep(time.Duration(milliseconds) * time.Millisecond)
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

func (s *server) placeCursor(x, y int) {
	to := image.Pt(x, y)
	s.Screen.Grow(to.Add(image.Pt(2, 1))) // with room for a wide character
	if to.In(image.Rectangle{Max: s.Screen.Size()}) {
		s.Screen.MoveCursor(to)
	}
}

// fillConsole sets the character of cells in reading order, or if that is negative, their attribute.
func (s *server) fillConsole(x, y, count, char int, attribute screen.Attribute) {
	size := s.Screen.Size()
	for i := range min(count, size.X*size.Y) {
		at := s.cellAfter(image.Pt(x, y), i)
		cell := s.Screen.Cell(at)
		if char >= 0 {
			cell.Char = screen.Char(char)
		} else {
			cell.Attribute = attribute
		}
		s.Screen.SetCell(at, cell)
	}
}

func (s *server) consoleState(state output) {
	size := s.Screen.Size()
	cursor, shown := s.Screen.Cursor()
	state.putInts(size.X, size.Y, cursor.X, cursor.Y, int(s.Screen.Conio().Attribute), truth(shown))
}
