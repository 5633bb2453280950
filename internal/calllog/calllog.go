// Package calllog describes the calls by which a program draws and prints,
// in the same terms for a port and for a program in C.
package calllog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Call is a program's call of a function that draws or prints, by its name in C.
type Call struct {
	Name     string
	Args     []string
	Text     string // in the bytes that the program gave
	Location string // where the program made it
}

// A Logger gets each call as it is made.
type Logger func(Call)

// Print is the name of every call that prints through the standard output.
const Print = "print"

// Equal reports whether two calls do the same, wherever they were made.
func (c Call) Equal(other Call) bool {
	return c.Name == other.Name && c.Text == other.Text && slices.Equal(c.Args, other.Args)
}

// Format returns the call as C would spell it, without its place. Its text goes through decode.
func (c Call) Format(decode func(string) string) string {
	args := c.Args
	if c.Text != "" {
		args = append(slices.Clip(args), fmt.Sprintf("%.120q", decode(c.Text)))
	}
	return c.Name + "(" + strings.Join(args, ", ") + ")"
}

// Append adds a call to a log. It joins the pieces of a printed line, since cout prints each operand by itself.
func Append(log []Call, call Call) []Call {
	const longestLine = 1000
	if len(log) == 0 || call.Name != Print {
		return append(log, call)
	}
	last := &log[len(log)-1]
	lineIsOpen := last.Name == Print && !strings.HasSuffix(last.Text, "\n") && len(last.Text) < longestLine
	if !lineIsOpen {
		return append(log, call)
	}
	last.Text += call.Text
	return log
}

// colorNames are C's names for the colours.
var colorNames = strings.Fields(`BLACK BLUE GREEN CYAN RED MAGENTA BROWN LIGHTGRAY
	DARKGRAY LIGHTBLUE LIGHTGREEN LIGHTCYAN LIGHTRED LIGHTMAGENTA YELLOW WHITE`)

// ColorArgument returns a colour as a call's argument: by its name, if it has one.
func ColorArgument(color int) string {
	if color < 0 || color >= len(colorNames) {
		return strconv.Itoa(color)
	}
	return colorNames[color]
}
