package source

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Location is a line of one of a program's parts. The zero value is no location.
type Location struct{ Part, Line int }

// LocationOf returns the location that an offset in the code stands for.
func (p *Program) LocationOf(offset int) Location {
	i := strings.Count(p.Code[:offset], "\n")
	if i >= len(p.lines) {
		return Location{}
	}
	return p.lines[i].location
}

// LocationIn returns the location of a line in the file that a compiler knows by a [PartName], in any letter case.
// Any other file, such as a header of the library, has no location.
func (p *Program) LocationIn(file string, line int) Location {
	number, hasPrefix := strings.CutPrefix(strings.ToLower(file), "part")
	number, hasSuffix := strings.CutSuffix(number, ".src")
	part, err := strconv.Atoi(number)
	if !hasPrefix || !hasSuffix || err != nil || part < 0 || part >= len(p.Parts) || line < 1 {
		return Location{}
	}
	return Location{part, line}
}

var partAndLine = regexp.MustCompile(`(?i)(part\d+\.src)[: ](\d+)`)

// FindLocation returns the first location that a line of a compiler's output names.
func (p *Program) FindLocation(message string) Location {
	match := partAndLine.FindStringSubmatch(message)
	if match == nil {
		return Location{}
	}
	line, _ := strconv.Atoi(match[2])
	return p.LocationIn(match[1], line)
}

// Name returns a location as FILE:LINE, or the program's file for no location.
func (p *Program) Name(location Location) string {
	if location.Line == 0 {
		return p.Path
	}
	return fmt.Sprintf("%s:%d", p.Parts[location.Part].Path, location.Line)
}
