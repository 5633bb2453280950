package source

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Place is a line of one of a program's parts. The zero value is no place.
type Place struct{ Part, Line int }

// Shape returns the code with its literals blanked, so that it is safe to search. Offsets stay.
func (p *Program) Shape() string {
	return literal.ReplaceAllStringFunc(p.Code, func(quoted string) string {
		return quoted[:1] + strings.Repeat(" ", len(quoted)-2) + quoted[:1]
	})
}

// Uses reports whether the code has any of the names.
func (p *Program) Uses(names ...string) bool { return p.FirstUse(names...) != Place{} }

// UsesGraphics reports whether the program draws with BGI.
func (p *Program) UsesGraphics() bool { return p.Uses("initgraph") }

// FirstUse returns where the code first has any of the names.
func (p *Program) FirstUse(names ...string) Place {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = regexp.QuoteMeta(name)
	}
	if at := regexp.MustCompile(`\b(` + strings.Join(quoted, "|") + `)\b`).FindStringIndex(p.Shape()); at != nil {
		return p.PlaceOf(at[0])
	}
	return Place{}
}

// PlaceOf returns the place that an offset in the code stands for.
func (p *Program) PlaceOf(offset int) Place {
	before, place := "\n"+p.Code[:offset], Place{Line: 1}
	if directive := strings.LastIndex(before, "\n#line "); directive >= 0 {
		before = before[directive+1:]
		fmt.Sscanf(before, `#line %d "part%d.src"`, &place.Line, &place.Part)
	}
	place.Line += strings.Count(before, "\n") - 1
	return place
}

// after returns the place that follows this one, whose code may be a #line directive.
func (place Place) after(code string) Place {
	place.Line++
	if strings.HasPrefix(code, "#line ") {
		fmt.Sscanf(code, `#line %d "part%d.src"`, &place.Line, &place.Part)
	}
	return place
}

func lineDirective(place Place) line {
	return plainLine(fmt.Sprintf("#line %d %q", place.Line, PartName(place.Part)))
}

var partAndLine = regexp.MustCompile(`(?i)part(\d+)\.src[: ](\d+)`)

// FindPlace returns the first place that a line of a compiler's output names.
func (p *Program) FindPlace(message string) Place {
	if match := partAndLine.FindStringSubmatch(message); match != nil {
		part, _ := strconv.Atoi(match[1])
		if line, _ := strconv.Atoi(match[2]); part < len(p.Parts) {
			return Place{part, line}
		}
	}
	return Place{}
}

// Name returns a place as FILE:LINE, or the program's file for no place.
func (p *Program) Name(place Place) string {
	if place.Line == 0 {
		return p.Path
	}
	return fmt.Sprintf("%s:%d", p.Parts[place.Part].Path, place.Line)
}

// Complaint returns a message about a place, with that line of the user's file below it.
func (p *Program) Complaint(place Place, message string) string {
	complaint := p.Name(place) + ": " + message
	if lines := strings.Split(p.Parts[place.Part].Content, "\n"); place.Line > 0 && place.Line <= len(lines) {
		complaint += fmt.Sprintf("\n\t%.160s", strings.TrimSpace(lines[place.Line-1]))
	}
	return complaint
}

// Literals returns the values of the code's strings, and then of its character constants.
func (p *Program) Literals() (texts []string, chars []byte) {
	for _, quoted := range literal.FindAllString(p.Code, -1) {
		var value []byte
		for rest := quoted[1 : len(quoted)-1]; rest != ""; {
			char, _, tail, err := strconv.UnquoteChar(rest, quoted[0])
			if err != nil { // C drops a backslash that means nothing
				char, tail = rune(rest[min(1, len(rest)-1)]), rest[min(2, len(rest)):]
			}
			value, rest = append(value, byte(char)), tail
		}
		if quoted[0] == '"' {
			texts = append(texts, string(value))
		} else if len(value) == 1 {
			chars = append(chars, value[0])
		}
	}
	return texts, chars
}

// Decode returns bytes that the program has printed as its author typed them.
func (p *Program) Decode(text string) string {
	decoded, _ := p.Encoding.NewDecoder().String(text) // these decoders replace bad bytes and never fail
	return decoded
}
