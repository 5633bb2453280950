package listing

import (
	"regexp"

	"bgisnake/internal/c/source"
)

// A loss is something in the board listing that the forum ate, since it looked like an HTML tag.
type loss struct {
	what string
	// pattern finds the place. Its first match becomes with, which must keep the number of lines.
	pattern *regexp.Regexp
	with    string
}

var bareInclude = regexp.MustCompile(`(?m)^ *# *include *$`)

func lostHeader(name string) loss {
	return loss{what: "<" + name + ">", pattern: bareInclude, with: "#include <" + name + ">"}
}

var losses = []loss{
	lostHeader("stdio.h"),
	lostHeader("stdlib.h"),
	lostHeader("bios.h"),
	lostHeader("graphics.h"),
	{
		what:    "a guess at the bound on count++",
		pattern: regexp.MustCompile(`(?m)(while *\(.*&& *count *\+\+) *$`),
		with:    "$1<BoardWidth*BoardHeight);",
	},
}

// A Restored is something that the forum had eaten, and that is back in its place.
type Restored struct {
	Location source.Location
	What     string
}

// Restore puts back what the forum ate, if the program is a copy of the board listing.
// It changes the text that the compiler gets, never the user's file.
func Restore(p *source.Program) (restored []Restored) {
	if !IsBoard(p) {
		return nil
	}
	for _, l := range losses {
		match := l.pattern.FindStringSubmatchIndex(p.Code)
		if match == nil {
			continue
		}
		start, end := match[0], match[1]
		restored = append(restored, Restored{p.LocationOf(start), l.what})
		mended := l.pattern.ExpandString(nil, l.with, p.Code, match)
		p.Rewrite(p.Code[:start] + string(mended) + p.Code[end:])
	}
	return restored
}
