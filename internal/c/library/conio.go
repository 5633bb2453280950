package library

import (
	"image"

	"bgisnake/internal/platform"
	"bgisnake/internal/screen"
)

func conio(signature string, do func(*screen.Conio, *args)) call {
	return def(prints, signature, func(s *Session, r *request) { do(s.Screen.Conio(), &r.args) })
}

// attribute makes a call that keeps some bits of the attribute, and sets others from its argument.
func attribute(signature string, keep screen.Attribute, set func(int) int) call {
	return conio(signature, func(c *screen.Conio, a *args) { c.Attribute = c.Attribute&keep | screen.Attribute(set(a[0]))&^keep })
}

func always(bits int) func(int) int { return func(int) int { return bits } }

func asGiven(bits int) int { return bits }

var conioCalls = []call{
	def(waits, "int kbhit(void)", func(s *Session, r *request) {
		if len(s.pushedBack) > 0 || s.BIOS.Kbhit() {
			r.result = -1 // Turbo C's true
			if s.Platform == platform.WindowsConsole {
				r.result = 1
			}
		}
	}).inC("return poll_keyboard(CALL_kbhit);"),
	def(waits, "int getch(void)", func(s *Session, r *request) { r.result = int(s.getch()) }),
	def(plain, "int ungetch(int c)", func(s *Session, r *request) {
		s.pushedBack, r.result = []byte{byte(r.args[0])}, r.args[0]
	}).inC("forget_polls(); return remote(c);"),

	def(prints, "void clrscr(void)", func(s *Session, _ *request) { s.Screen.Conio().Clear() }),
	conio("void clreol(void)", func(c *screen.Conio, _ *args) { c.ClearToEndOfLine() }),
	conio("void delline(void)", func(c *screen.Conio, _ *args) { c.ShiftLines(1) }),
	conio("void insline(void)", func(c *screen.Conio, _ *args) { c.ShiftLines(-1) }),
	conio("void gotoxy(int x, int y)", func(c *screen.Conio, a *args) { c.GotoXY(a[0], a[1]) }),
	def(plain, "int wherex(void)", func(s *Session, r *request) { r.result = s.Screen.Conio().Where().X }),
	def(plain, "int wherey(void)", func(s *Session, r *request) { r.result = s.Screen.Conio().Where().Y }),
	conio("void window(int left, int top, int right, int bottom)", func(c *screen.Conio, a *args) { c.SetWindow(a[0], a[1], a[2], a[3]) }),
	attribute("void textcolor(int color)", 0x70, asGiven),
	attribute("void textbackground(int color)", 0x8f, func(color int) int { return color << 4 }),
	attribute("void textattr(int attribute)", 0, asGiven),
	attribute("void highvideo(void)", 0xf7, always(8)),
	attribute("void lowvideo(void)", 0xf7, always(0)),
	attribute("void normvideo(void)", 0, always(int(screen.Normal))),
	def(prints, "void textmode(int mode)", textMode),
	def(prints, "void _setcursortype(int type)", func(s *Session, r *request) { s.Screen.ShowCursor(r.args[0] != 0) }),
	def(plain, "void gettextinfo(struct text_info *info)", func(s *Session, r *request) {
		c := s.Screen.Conio()
		window, cursor := c.Window(), c.Where()
		for _, field := range []int{
			window.Min.X + 1, window.Min.Y + 1, window.Max.X, window.Max.Y, int(c.Attribute), int(screen.Normal), colorText, 25, 80, cursor.X, cursor.Y,
		} {
			r.answer = append(r.answer, byte(field))
		}
	}),
	def(plain, "int gettext(int left, int top, int right, int bottom, void *cells)", onArea(func(c *screen.Conio, area image.Rectangle, r *request) {
		r.answer = c.GetText(area)
	})),
	def(prints, "int puttext(int left, int top, int right, int bottom, const void *cells)", onArea(func(c *screen.Conio, area image.Rectangle, r *request) {
		c.PutText(area, r.data)
	})).sending("2L * (right - left + 1) * (bottom - top + 1)"),
	def(prints, "int movetext(int left, int top, int right, int bottom, int to_left, int to_top)", onArea(func(c *screen.Conio, from image.Rectangle, r *request) {
		to, ok := c.Area(r.args[4], r.args[5], r.args[4]+from.Dx()-1, r.args[5]+from.Dy()-1)
		if r.result = truth(ok); ok {
			c.PutText(to, c.GetText(from))
		}
	})),
}

func onArea(do func(*screen.Conio, image.Rectangle, *request)) func(*Session, *request) {
	return func(s *Session, r *request) {
		if area, ok := s.Screen.Conio().Area(r.args[0], r.args[1], r.args[2], r.args[3]); ok {
			r.result = 1
			do(s.Screen.Conio(), area, r)
		}
	}
}

// The BIOS's video modes.
const (
	greyText    = 2
	colorText   = 3
	vgaGraphics = 0x12
)

func textMode(s *Session, r *request) {
	const lastMode = -1
	switch mode := r.args[0]; {
	case mode != lastMode && mode != greyText && mode != colorText:
		s.refuse("bgisnake lacks the video mode that textmode asks for (%d); it has only 80x25", mode)
	case s.Screen.Mode() != screen.Text || mode == greyText:
		s.enterTextMode()
	}
	s.Screen.Conio().Reset()
}

func (s *Session) getch() byte {
	const windowsPrefix, lastFunctionKey = 224, 0x44
	if len(s.pushedBack) > 0 {
		char := s.pushedBack[0]
		s.pushedBack = nil
		return char
	}
	char := s.BIOS.Getch()
	if char == 0 && s.Platform == platform.WindowsConsole {
		if s.pushedBack = []byte{s.BIOS.Getch()}; s.pushedBack[0] > lastFunctionKey {
			return windowsPrefix
		}
	}
	return char
}

// readLine lets a line be typed and edited. DOS hands over nothing before Enter.
func readLine(s *Session, r *request) {
	const longestLine = 127
	if s.OnlyEnter {
		s.AwaitEnter()
		r.answer = append(r.answer, '\n')
		return
	}
	for {
		switch char := s.BIOS.Getch(); {
		case char == '\r':
			s.Screen.Echo([]byte{'\n'})
			r.answer = append(r.answer, '\n')
			return
		case char == 0:
			s.BIOS.Getch()
		case char == '\b' && len(r.answer) > 0:
			r.answer = r.answer[:len(r.answer)-1]
			s.Screen.Echo([]byte("\b \b"))
		case char != '\b' && char != '\n' && len(r.answer) < longestLine:
			r.answer = append(r.answer, char)
			s.Screen.Echo([]byte{char})
		}
	}
}
