package library

import (
	"image"
	"regexp"
	"strconv"
	"strings"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/platform"
	"bgisnake/internal/screen"
	"bgisnake/internal/winconsole"
)

// windowsCalls take numbers, and windows.h wraps those of Windows that take a handle or a structure round them.
var windowsCalls = []call{
	def(waits, "void Sleep(unsigned milliseconds)", func(s *Session, r *request) {
		s.Sleep(time.Duration(uint32(r.args[0])) * time.Millisecond)
	}).inC("pass_time(CALL_Sleep, milliseconds);"),
	def(waits, "short GetAsyncKeyState(int key)", func(s *Session, r *request) {
		r.result = int(int16(s.console.GetAsyncKeyState(winconsole.VirtualKey(r.args[0]))))
	}).inC("return poll_held_key(key);"),
	def(waits, "unsigned GetTickCount(void)", func(s *Session, r *request) { r.result = int(sinceMidnight(s.now()).Milliseconds()) }),
	def(waits, "int Beep(unsigned hertz, unsigned milliseconds)", func(s *Session, r *request) {
		s.Sound(r.args[0])
		s.Sleep(time.Duration(uint32(r.args[1])) * time.Millisecond)
		s.Sound(0)
		r.result = 1
	}),
	def(prints, "void __bgi_cursor_position(int x, int y)", func(s *Session, r *request) {
		to := image.Pt(r.args[0], r.args[1])
		if s.Screen.Grow(to.Add(image.Pt(2, 1))); to.In(image.Rectangle{Max: s.Screen.Size()}) { // with room for a wide character
			s.Screen.MoveCursor(to)
		}
	}),
	def(prints, "void __bgi_cursor_visible(int visible)", func(s *Session, r *request) { s.Screen.ShowCursor(r.args[0] != 0) }),
	attribute("void __bgi_text_attribute(int attribute)", 0, asGiven),
	def(prints, "void __bgi_fill_console(int x, int y, int count, int c, int attribute)", fillConsole),
	def(plain, "void __bgi_console_state(struct __bgi_console *state)", func(s *Session, r *request) {
		cursor, shown := s.Screen.Cursor()
		r.give(s.Screen.Size().X, s.Screen.Size().Y, cursor.X, cursor.Y, int(s.Screen.Conio().Attribute), truth(shown))
	}),
}

// fillConsole sets the character or the attribute, whichever is not negative, of cells in reading order.
func fillConsole(s *Session, r *request) {
	size := s.Screen.Size()
	for i := range min(r.args[2], size.X*size.Y) {
		at := image.Pt((r.args[0]+i)%size.X, r.args[1]+(r.args[0]+i)/size.X)
		cell := s.Screen.Cell(at)
		if r.args[3] >= 0 {
			cell.Char = screen.Char(r.args[3])
		} else {
			cell.Attribute = screen.Attribute(r.args[4])
		}
		s.Screen.SetCell(at, cell)
	}
}

var (
	commandWords = regexp.MustCompile(`^\s*@?([a-z]*)\s*(.*?)\s*(>\s*nul\s*)?$`)
	modeSize     = regexp.MustCompile(`(cols|lines)\s*=\s*(\d{1,4})|^(\d{1,4})(?:\s*,\s*(\d{1,4}))?$`)
)

// runCommand is system, with the commands that games use. Nothing ever reaches a shell.
func runCommand(s *Session, r *request) {
	onWindows := s.Platform == platform.WindowsConsole
	for command := range strings.SplitSeq(strings.ToLower(s.source.Decode(r.text())), "&") {
		words := commandWords.FindStringSubmatch(strings.ReplaceAll(command, "\n", " "))
		switch name, argument, quiet := words[1], words[2], words[3] != ""; {
		case name == "cls":
			s.Screen.Clear()
		case name == "pause":
			if !quiet {
				s.Screen.Print([]byte("Press any key to continue . . .\n"))
			}
			s.BIOS.Bioskey(bios.Read)
		case name == "color" && onWindows:
			attribute, err := strconv.ParseUint(argument, 16, 8)
			if argument == "" {
				s.Screen.Recolor(screen.Normal)
			} else if err == nil && attribute>>4 != attribute&15 {
				s.Screen.Recolor(screen.Attribute(attribute))
			}
		case name == "mode" && onWindows:
			s.Screen.Grow(consoleSize(argument))
			s.Screen.Clear()
		case name == "title" || name == "chcp" || name == "color" || name == "mode" || name+argument == "": // nothing that the picture shows
		default:
			s.refuse("bgisnake lacks system(%.80q); it has only cls, pause, color, title and mode", strings.TrimSpace(command))
			return
		}
	}
}

func consoleSize(argument string) (size image.Point) {
	for _, match := range modeSize.FindAllStringSubmatch(argument, -1) {
		if match[1] == "lines" {
			size.Y, _ = strconv.Atoi(match[2])
			continue
		}
		size.X, _ = strconv.Atoi(match[2] + match[3])
		if lines, err := strconv.Atoi(match[4]); err == nil {
			size.Y = lines
		}
	}
	return size
}
