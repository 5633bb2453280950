// Package programs generates C programs that print what they work out,
// for tests of the built-in compiler against the real Turbo C.
package programs

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// A Program is some declarations, the last of which is its main function.
// Each name that it defines outside a function ends in [suffix], so that many programs can share a source.
type Program struct {
	root *node
	// replaced has what [Shrink] has put in the place of some nodes.
	replaced map[*node]*node
}

const (
	suffix = "@"
	// separator is printed after each program of a source.
	separator = "\n----\n"
)

// kinds are taken in turn.
var kinds = []func(dice) *node{
	computation, computation, computation, computation, computation, computation, computation,
	orderOfCalls, orderOfIncrements, layout,
}

// Generate returns program number index of the endless series that seed stands for.
func Generate(seed, index uint64) Program {
	d := dice{rand.New(rand.NewPCG(seed, index))}
	return Program{root: kinds[index%uint64(len(kinds))](d)}
}

// String returns the program as a source of its own.
func (p Program) String() string {
	return "#include <stdio.h>\n\n" + indent(p.text(""))
}

// Size returns the length of the program's text.
func (p Program) Size() int { return len(p.text("")) }

func (p Program) text(number string) string {
	var text strings.Builder
	p.write(&text, p.root)
	return strings.ReplaceAll(text.String(), suffix, number)
}

// Source returns a source that runs each program in turn.
func Source(programs ...Program) string {
	var text, calls strings.Builder
	text.WriteString("#include <stdio.h>\n")
	for i, p := range programs {
		text.WriteString(p.text("_" + strconv.Itoa(i)))
		fmt.Fprintf(&calls, "main_%d();\nprintf(%q);\nfflush(stdout);\n", i, separator)
	}
	fmt.Fprintf(&text, "int main(void)\n{\n%sreturn 0;\n}\n", &calls)
	return text.String()
}

// Outputs splits what a [Source] has printed. It leaves out a program that has not come to its end.
func Outputs(printed string) []string {
	outputs := strings.Split(printed, separator)
	return outputs[:len(outputs)-1]
}

func indent(text string) string {
	var out strings.Builder
	depth := 0
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "}") {
			depth--
		}
		out.WriteString(strings.Repeat("    ", depth) + line)
		if strings.HasSuffix(line, "{\n") {
			depth++
		}
	}
	return out.String()
}

type dice struct{ *rand.Rand }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

// between includes both ends.
func (d dice) between(least, most int) int { return least + d.IntN(most-least+1) }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }
