package library

import (
	"image"

	"bgisnake/internal/platform"
	"bgisnake/internal/screen"
)

// conio keeps the entries short.
type conio = screen.Conio

var conioCalls = []*call{
	def(86, waits, "int kbhit(void)", (*server).kbhit).inC("return poll_keyboard(CALL_kbhit);"),
	def(87, waits, "int getch(void)", (*server).getch),
	def(88, plain, "int ungetch(int c)", (*server).ungetch).inC("forget_polls(); return remote(c);"),
	inVM(waits, "int getche(void)", (*Process).getche),
	inVM(plain, "int putch(int c)", (*Process).putch),

	def(89, prints, "void clrscr(void)", (*conio).Clear).costing(scrollWork),
	def(90, prints, "void clreol(void)", (*conio).ClearToEndOfLine),
	def(91, prints, "void delline(void)", func(c *conio) { c.ShiftLines(1) }).costing(scrollWork),
	def(92, prints, "void insline(void)", func(c *conio) { c.ShiftLines(-1) }).costing(scrollWork),
	def(93, prints, "void gotoxy(int x, int y)", (*conio).GotoXY),
	def(94, plain, "int wherex(void)", func(c *conio) int { return c.Where().X }),
	def(95, plain, "int wherey(void)", func(c *conio) int { return c.Where().Y }),
	def(96, prints, "void window(int left, int top, int right, int bottom)", (*conio).SetWindow),

	def(97, prints, "void textcolor(int color)", textColor),
	def(98, prints, "void textbackground(int color)", textBackground),
	def(99, prints, "void textattr(int attribute)", textAttribute),
	def(100, prints, "void highvideo(void)", func(c *conio) { c.Attribute |= brightBit }),
	def(101, prints, "void lowvideo(void)", func(c *conio) { c.Attribute &^= brightBit }),
	def(102, prints, "void normvideo(void)", func(c *conio) { c.Attribute = screen.Normal }),

	def(103, prints, "void textmode(int mode)", (*server).textMode).costing(scrollWork),
	def(104, prints, "void _setcursortype(int type)", (*server).setCursorType).newInTurboCPP(),
	def(105, plain, "void gettextinfo(struct text_info *info)", getTextInfo),
	def(106, plain, "int gettext(int left, int top, int right, int bottom, void *cells)", getText),
	def(107, prints, "int puttext(int left, int top, int right, int bottom, const void *cells)", putText).
		sending("2L * (right - left + 1) * (bottom - top + 1)"),
	def(108, prints, "int movetext(int left, int top, int right, int bottom, int to_left, int to_top)", moveText).
		costing(scrollWork),
}

// The parts of an attribute. The others are the ink's, and the one that makes it blink.
const (
	paperBits screen.Attribute = 0x70
	brightBit screen.Attribute = 0x08
)

func textColor(c *conio, color screen.Attribute) {
	c.Attribute = c.Attribute&paperBits | color&^paperBits
}

func textBackground(c *conio, color screen.Attribute) {
	c.Attribute = c.Attribute&^paperBits | color<<4&paperBits
}

func textAttribute(c *conio, attribute screen.Attribute) { c.Attribute = attribute }

// The arguments of textmode that are none of the BIOS's modes.
const (
	lastMode  = -1
	fiftyRows = 64 // C4350
)

const usualRows = 25

// textMode leaves a screen that is in the mode already as it is, and only resets conio.
func (s *server) textMode(mode int) {
	c := s.Screen.Conio()
	if mode == lastMode {
		mode = c.Mode
	}
	isTextMode := 0 <= mode && mode <= int(screen.ColorText80) || mode == monochromeText
	wanted := screen.VideoMode(mode)
	hasMoreRows := func() bool {
		return s.Screen.VideoMode() == screen.ColorText80 && s.Screen.Size().Y > usualRows
	}
	isTurboCPP := s.Platform == platform.TurboCPP3
	served := true
	switch {
	case s.Platform == platform.WindowsConsole:
		served = wanted == screen.GreyText80 || wanted == screen.ColorText80
	case !isTextMode && !isTurboCPP:
		if mode == fiftyRows {
			s.notice("asks textmode for 50 rows, which Turbo C 2.0 ignores; --compiler tc3 has them")
		}
		return
	case mode == fiftyRows:
		served = s.loadTextFont(0, screen.ROMFont(8), 8, true)
	case wanted != s.Screen.VideoMode() || isTurboCPP && hasMoreRows():
		served = s.setVideoMode(wanted)
	}
	switch {
	case !served && (mode == fiftyRows || s.Platform == platform.WindowsConsole):
		s.refuse("bgisnake lacks textmode(%d) on this screen", mode)
	case !served:
		s.refuse("bgisnake lacks %s, which textmode asks for", videoModeName(wanted))
	}
	if isTurboCPP && hasMoreRows() {
		c.Mode = fiftyRows
		c.Reset(s.Screen.Size().Y)
	} else {
		c.Mode = int(s.Screen.VideoMode())
		c.Reset(usualRows)
	}
}

func (s *server) showCursor(shown bool) { s.Screen.ShowCursor(shown) }

func (s *server) setCursorType(cursorType int) {
	const noCursor, solidCursor = 0, 1
	if cursorType == solidCursor {
		s.Screen.ShapeCursor(screen.SolidCursor)
	} else {
		s.Screen.ShowCursor(cursorType != noCursor)
	}
}

func getTextInfo(c *conio, info output) {
	window, cursor := c.Window(), c.Where()
	info.putBytes(byte(window.Min.X+1), byte(window.Min.Y+1), byte(window.Max.X), byte(window.Max.Y))
	info.putBytes(byte(c.Attribute), byte(screen.Normal), byte(c.Mode), byte(c.Size().Y), byte(c.Size().X))
	info.putBytes(byte(cursor.X), byte(cursor.Y))
}

func getText(c *conio, left, top, right, bottom int, cells output) bool {
	area, ok := c.Area(left, top, right, bottom)
	if ok {
		cells.putBytes(c.GetText(area)...)
	}
	return ok
}

func putText(c *conio, left, top, right, bottom int, cells input) bool {
	area, ok := c.Area(left, top, right, bottom)
	if ok {
		c.PutText(area, cells.bytes(cellBytes(area)))
	}
	return ok
}

// cellBytes returns the size of an area in video memory, which has a character and an attribute for each cell.
func cellBytes(area image.Rectangle) int { return 2 * area.Dx() * area.Dy() }

func moveText(c *conio, left, top, right, bottom, toLeft, toTop int) bool {
	from, ok := c.Area(left, top, right, bottom)
	if !ok {
		return false
	}
	to, ok := c.Area(toLeft, toTop, toLeft+from.Dx()-1, toTop+from.Dy()-1)
	if ok {
		c.PutText(to, c.GetText(from))
	}
	return ok
}

// print writes to the standard output.
func (s *server) print(text []byte) {
	s.noticeChinese()
	s.Screen.Print(text)
}

// cprint writes as conio does, given its variables directvideo and _wscroll.
func (s *server) cprint(text []byte, direct, scrolls bool) {
	s.noticeChinese()
	c := s.Screen.Conio()
	c.ThroughBIOS = !direct
	c.NoScroll = !scrolls
	c.Print(text)
}
