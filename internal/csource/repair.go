package csource

import (
	"fmt"
	"regexp"
	"strings"
)

// A repair is a change to the text that the compiler gets, never to the user's file.
type repair struct {
	what, why string
	// pattern finds the place; its first match becomes with, which must keep the number of lines.
	pattern *regexp.Regexp
	with    string
	// when limits the repair to sources that it makes sense for.
	when func(*Source) bool
	// then finishes a repair that touches more than one place.
	then func(code string) string
	// forCompiler marks what Turbo C 2.0 did by accident. A naive rebuild lacks it.
	forCompiler bool
}

func lostHeader(name string) repair {
	return repair{
		what: "restored <" + name + ">", why: "the forum ate the header's name as an HTML tag",
		pattern: regexp.MustCompile(`(?m)^ *# *include *$`), with: "#include <" + name + ">",
		when: (*Source).UsesGraphics,
	}
}

var (
	scoreArray = regexp.MustCompile(`\bchar +TextScore *\[([^\]\n]+)\] *;((?s:.*?))\bchar +TextCache *\[([^\]\n]+)\] *;`)
	textArrays = regexp.MustCompile(`\bText(Score|Cache)\b`)
)

var repairs = []repair{
	lostHeader("stdio.h"),
	lostHeader("stdlib.h"),
	lostHeader("bios.h"),
	lostHeader("graphics.h"),
	{
		what: "restored count++<BoardWidth*BoardHeight);", why: "the forum ate the end of the line as an HTML tag, so the bound is a guess",
		pattern: regexp.MustCompile(`(?m)(while *\(.*&& *count *\+\+) *$`), with: "$1<BoardWidth*BoardHeight);",
	},
	{
		what: "put TextCache directly behind TextScore", why: "Turbo C 2.0 did, and the score overruns into it",
		pattern: scoreArray, with: "struct { char Score[$1], Cache[$3]; } TextMemory;$2",
		then:        func(code string) string { return textArrays.ReplaceAllString(code, "TextMemory.$1") },
		forCompiler: true,
	},
	{
		what: "started headDirection at 2", why: "it is read before it is set, and under Turbo C 2.0 its stack slot held 2",
		pattern: regexp.MustCompile(`\b(char +(?:\w+ *, *)*headDirection) *([,;])`), with: "$1=2$2",
		forCompiler: true,
	},
	{
		what: "made main return int", why: "C++ no longer allows void main",
		pattern: regexp.MustCompile(`\bvoid(\s+main\s*\()`), with: "int$1",
		when: func(s *Source) bool { return s.Language != C },
	},
}

// An Applied is a repair that was made.
type Applied struct {
	Line      int
	What, Why string
}

func (a Applied) String() string { return fmt.Sprintf("%s (%s)", a.What, a.Why) }

func (s *Source) repair(asIs bool) {
	for _, r := range repairs {
		match := r.pattern.FindStringSubmatchIndex(s.Code)
		if match == nil || asIs && r.forCompiler || r.when != nil && !r.when(s) {
			continue
		}
		s.Repairs = append(s.Repairs, Applied{userLine(s.Code, match[0]), r.what, r.why})
		s.Code = s.Code[:match[0]] + string(r.pattern.ExpandString(nil, r.with, s.Code, match)) + s.Code[match[1]:]
		if r.then != nil {
			s.Code = r.then(s.Code)
		}
	}
}

// userLine returns the line of the user's file that an offset in code stands for.
func userLine(code string, offset int) int {
	directive, first := strings.LastIndex(code[:offset], "\n#line "), 0
	if _, err := fmt.Sscanf(code[directive+1:], "#line %d", &first); directive < 0 || err != nil {
		return lineAt(code, offset)
	}
	return first + strings.Count(code[directive+1:offset], "\n") - 1
}
