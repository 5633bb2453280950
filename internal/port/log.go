package port

import (
	"runtime"
	"strconv"
	"strings"

	"bgisnake/bgi"
	"bgisnake/game"
	"bgisnake/internal/calllog"
)

// logCall is for the methods below. The place is the function of the port that called them.
func logCall(log calllog.Logger, name, text string, args ...string) {
	var caller [1]uintptr
	runtime.Callers(3, caller[:])
	frame, _ := runtime.CallersFrames(caller[:]).Next()
	function := frame.Function[strings.LastIndex(frame.Function, ".")+1:]
	log(calllog.Call{Name: name, Args: args, Text: text, Location: function})
}

func numbers(values ...int) (args []string) {
	for _, value := range values {
		args = append(args, strconv.Itoa(value))
	}
	return args
}

// loggedGraphics logs what the board game draws.
type loggedGraphics struct {
	game.Graphics
	log calllog.Logger
}

func (g loggedGraphics) SetColor(c bgi.Color) {
	logCall(g.log, "setcolor", "", calllog.ColorArgument(int(c)))
	g.Graphics.SetColor(c)
}

func (g loggedGraphics) SetFillStyle(style bgi.FillStyle, c bgi.Color) {
	logCall(g.log, "setfillstyle", "", strconv.Itoa(int(style)), calllog.ColorArgument(int(c)))
	g.Graphics.SetFillStyle(style, c)
}

func (g loggedGraphics) Rectangle(left, top, right, bottom int) {
	logCall(g.log, "rectangle", "", numbers(left, top, right, bottom)...)
	g.Graphics.Rectangle(left, top, right, bottom)
}

func (g loggedGraphics) FloodFill(x, y int, border bgi.Color) {
	logCall(g.log, "floodfill", "", append(numbers(x, y), calllog.ColorArgument(int(border)))...)
	g.Graphics.FloodFill(x, y, border)
}

func (g loggedGraphics) OutTextXY(x, y int, text string) {
	logCall(g.log, "outtextxy", text, numbers(x, y)...)
	g.Graphics.OutTextXY(x, y, text)
}

func (g loggedGraphics) SetTextJustify(horiz, vert bgi.Justify) {
	logCall(g.log, "settextjustify", "", numbers(int(horiz), int(vert))...)
	g.Graphics.SetTextJustify(horiz, vert)
}

// loggedWindows logs what the console game prints.
type loggedWindows struct {
	game.Windows
	log calllog.Logger
}

func (w loggedWindows) Cls() {
	logCall(w.log, "cls", "")
	w.Windows.Cls()
}

func (w loggedWindows) Println(line []byte) {
	logCall(w.log, calllog.Print, string(line)+"\n")
	w.Windows.Println(line)
}
