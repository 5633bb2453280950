package machine

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"

	"bgisnake/bgi"
)

// A Call is a program's call of a function that draws or prints, by its name in C.
type Call struct {
	Name    string
	Numbers []int
	Text    string
	Place   string // where the program made it
}

// String returns the call as C would spell it, without its place.
func (c Call) String() string {
	var args []string
	for _, number := range c.Numbers {
		args = append(args, strconv.Itoa(number))
	}
	if c.Text != "" {
		args = append(args, fmt.Sprintf("%.120q", c.Text))
	}
	return c.Name + "(" + strings.Join(args, ", ") + ")"
}

// notePortCall is for the spies. The place is the function of the port that called them.
func (m *Machine) notePortCall(name, text string, numbers ...int) {
	var caller [1]uintptr
	runtime.Callers(3, caller[:])
	frame, _ := runtime.CallersFrames(caller[:]).Next()
	m.OnCall(m, Call{name, numbers, text, frame.Function[strings.LastIndex(frame.Function, ".")+1:]})
}

// graphicsSpy tells OnCall what the board game draws.
type graphicsSpy struct {
	*bgi.Screen
	m *Machine
}

func (s graphicsSpy) SetColor(c bgi.Color) {
	s.m.notePortCall("setcolor", "", int(c))
	s.Screen.SetColor(c)
}

func (s graphicsSpy) SetFillStyle(style bgi.FillStyle, c bgi.Color) {
	s.m.notePortCall("setfillstyle", "", int(style), int(c))
	s.Screen.SetFillStyle(style, c)
}

func (s graphicsSpy) Rectangle(left, top, right, bottom int) {
	s.m.notePortCall("rectangle", "", left, top, right, bottom)
	s.Screen.Rectangle(left, top, right, bottom)
}

func (s graphicsSpy) FloodFill(x, y int, border bgi.Color) {
	s.m.notePortCall("floodfill", "", x, y, int(border))
	s.Screen.FloodFill(x, y, border)
}

func (s graphicsSpy) OutTextXY(x, y int, text string) {
	s.m.notePortCall("outtextxy", text, x, y)
	s.Screen.OutTextXY(x, y, text)
}

func (s graphicsSpy) SetTextJustify(horiz, vert bgi.Justify) {
	s.m.notePortCall("settextjustify", "", int(horiz), int(vert))
	s.Screen.SetTextJustify(horiz, vert)
}

// windowsSpy tells OnCall what the console game prints.
type windowsSpy struct{ *Windows }

func (s windowsSpy) Cls() {
	s.m.notePortCall("cls", "")
	s.Windows.Cls()
}

func (s windowsSpy) Println(line []byte) {
	s.m.notePortCall("print", string(line)+"\n")
	s.Windows.Println(line)
}
