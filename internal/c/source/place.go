package source

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Place is a line of one of a program's parts. The zero value is no place.
type Place struct{ Part, Line int }

// PlaceOf returns the place that an offset in the code stands for.
func (p *Program) PlaceOf(offset int) Place {
	i := strings.Count(p.Code[:offset], "\n")
	if i >= len(p.lines) {
		return Place{}
	}
	return p.lines[i].place
}

// PlaceIn returns the place of a line in the file that a compiler knows by a [PartName], in any letter case.
// Any other file, such as a header of the library, has no place.
func (p *Program) PlaceIn(file string, line int) Place {
	number, hasPrefix := strings.CutPrefix(strings.ToLower(file), "part")
	number, hasSuffix := strings.CutSuffix(number, ".src")
	part, err := strconv.Atoi(number)
	if !hasPrefix || !hasSuffix || err != nil || part < 0 || part >= len(p.Parts) || line < 1 {
		return Place{}
	}
	return Place{part, line}
}

var partAndLine = regexp.MustCompile(`(?i)(part\d+\.src)[: ](\d+)`)

// FindPlace returns the first place that a line of a compiler's output names.
func (p *Program) FindPlace(message string) Place {
	match := partAndLine.FindStringSubmatch(message)
	if match == nil {
		return Place{}
	}
	line, _ := strconv.Atoi(match[2])
	return p.PlaceIn(match[1], line)
}

// Name returns a place as FILE:LINE, or the program's file for no place.
func (p *Program) Name(place Place) string {
	if place.Line == 0 {
		return p.Path
	}
	return fmt.Sprintf("%s:%d", p.Parts[place.Part].Path, place.Line)
}
