package machine

import (
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"bgisnake/bgi"
)

// A Call is a program's call of a function that draws or prints, by its name in C.
type Call struct {
	Name  string
	Args  []string
	Text  string // in the bytes that the program gave
	Place string // where the program made it
}

// colorNames are C's names for the colours.
var colorNames = strings.Fields("BLACK BLUE GREEN CYAN RED MAGENTA BROWN LIGHTGRAY DARKGRAY LIGHTBLUE LIGHTGREEN LIGHTCYAN LIGHTRED LIGHTMAGENTA YELLOW WHITE")

// ColorArgument returns a colour as a call's argument: by its name, if it has one.
func ColorArgument(color int) string {
	if color < 0 || color >= len(colorNames) {
		return strconv.Itoa(color)
	}
	return colorNames[color]
}

// Format returns the call as C would spell it, without its place. Its text goes through decode.
func (c Call) Format(decode func(string) string) string {
	args := c.Args
	if c.Text != "" {
		args = append(slices.Clip(args), fmt.Sprintf("%.120q", decode(c.Text)))
	}
	return c.Name + "(" + strings.Join(args, ", ") + ")"
}

func numbers(values ...int) (args []string) {
	for _, value := range values {
		args = append(args, strconv.Itoa(value))
	}
	return args
}

// notePortCall is for the spies. The place is the function of the port that called them.
func (m *Machine) notePortCall(name, text string, args ...string) {
	var caller [1]uintptr
	runtime.Callers(3, caller[:])
	frame, _ := runtime.CallersFrames(caller[:]).Next()
	m.OnCall(m, Call{name, args, text, frame.Function[strings.LastIndex(frame.Function, ".")+1:]})
}

// graphicsSpy tells OnCall what the board game draws.
type graphicsSpy struct {
	*bgi.Screen
	m *Machine
}

func (s graphicsSpy) SetColor(c bgi.Color) {
	s.m.notePortCall("setcolor", "", ColorArgument(int(c)))
	s.Screen.SetColor(c)
}

func (s graphicsSpy) SetFillStyle(style bgi.FillStyle, c bgi.Color) {
	s.m.notePortCall("setfillstyle", "", strconv.Itoa(int(style)), ColorArgument(int(c)))
	s.Screen.SetFillStyle(style, c)
}

func (s graphicsSpy) Rectangle(left, top, right, bottom int) {
	s.m.notePortCall("rectangle", "", numbers(left, top, right, bottom)...)
	s.Screen.Rectangle(left, top, right, bottom)
}

func (s graphicsSpy) FloodFill(x, y int, border bgi.Color) {
	s.m.notePortCall("floodfill", "", append(numbers(x, y), ColorArgument(int(border)))...)
	s.Screen.FloodFill(x, y, border)
}

func (s graphicsSpy) OutTextXY(x, y int, text string) {
	s.m.notePortCall("outtextxy", text, numbers(x, y)...)
	s.Screen.OutTextXY(x, y, text)
}

func (s graphicsSpy) SetTextJustify(horiz, vert bgi.Justify) {
	s.m.notePortCall("settextjustify", "", numbers(int(horiz), int(vert))...)
	s.Screen.SetTextJustify(horiz, vert)
}

// windowsSpy tells OnCall what the console game prints.
type windowsSpy struct{ Windows }

func (s windowsSpy) Cls() {
	s.notePortCall("cls", "")
	s.Windows.Cls()
}

func (s windowsSpy) Println(line []byte) {
	s.notePortCall("print", string(line)+"\n")
	s.Windows.Println(line)
}
