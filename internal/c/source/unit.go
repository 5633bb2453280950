package source

import (
	"iter"
	"slices"
	"strings"

	"bgisnake/internal/platform"
)

// A Unit is a translation unit: a source with its local headers in place, between #line directives.
// Up to the first directive, its lines are those of its part.
type Unit struct {
	Part  int
	Bytes string
}

// mendedFlaws returns all but the // comment, which is C by now.
func (p *Program) mendedFlaws() []Flaw {
	flaws := []Flaw{CurlyQuote, UnicodeSpace, UpperCaseInclude, HeaderFolder}
	if p.knowsUniversalNames() {
		flaws = append(flaws, universalName)
	}
	return flaws
}

func (p *Program) knowsUniversalNames() bool {
	return p.Platform == platform.WindowsConsole || p.Language == StandardCPP
}

// Units returns the bytes that the built-in compiler reads for each source, in the given order.
// They have their comments of both kinds, and no other flaw.
func (p *Program) Units() []Unit { return p.UnitsWithout(p.mendedFlaws()...) }

// UnitsWithout returns the units with some flaws taken out, and all else as the user has it.
func (p *Program) UnitsWithout(flaws ...Flaw) (units []Unit) {
	start := 0
	for part, end := range p.unitEnds {
		var bytes []byte
		for _, l := range p.lines[start:end] {
			for _, b := range l.bytes(flaws) {
				bytes = append(bytes, b)
			}
			bytes = append(bytes, '\n')
		}
		units = append(units, Unit{part, string(bytes)})
		start = end
	}
	return units
}

// CodeUnits returns the units as [Program.Code] has them.
func (p *Program) CodeUnits() (units []Unit) {
	start := 0
	for part, end := range p.unitEnds {
		units = append(units, Unit{part, joinCode(p.lines[start:end])})
		start = end
	}
	return units
}

func joinCode(lines []line) string {
	var code strings.Builder
	for _, l := range lines {
		code.WriteString(l.code)
		code.WriteByte('\n')
	}
	return code.String()
}

// bytes yields each byte that a compiler gets for the line, with the offset in the text that it comes from.
func (l line) bytes(without []Flaw) iter.Seq2[int, byte] {
	return func(yield func(int, byte) bool) {
		copied := 0
		lineEnd := edit{ownChange, len(l.text), len(l.text), ""}
		for _, e := range append(slices.Clip(l.edits), lineEnd) {
			applies := e.flaw >= literalCharacter || slices.Contains(without, e.flaw)
			if !applies || e.start < copied {
				continue
			}
			for i, r := range l.text[copied:e.start] {
				if !yield(copied+i, plainByte(r)) {
					return
				}
			}
			for i := range len(e.replacement) {
				if !yield(e.start, e.replacement[i]) {
					return
				}
			}
			copied = e.end
		}
	}
}
