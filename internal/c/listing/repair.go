package listing

import (
	"regexp"
	"strconv"

	"bgisnake/internal/c/source"
)

// A Cause is why a listing needs a repair.
type Cause int

// The causes.
const (
	// Forum is damage: the forum ate what looked like HTML tags.
	Forum Cause = iota
	// Memory is what Turbo C 2.0's executable did by accident, and today's compilers do not.
	Memory
)

// A repair is a change to the text that the compiler gets, never to the user's file.
type repair struct {
	cause     Cause
	what, why string // for the forum's damage, only what is restored
	// pattern finds the place; its first match becomes with, which must keep the number of lines.
	pattern *regexp.Regexp
	with    string
	// holds, if not nil, says whether the reason is true of this code and the match's groups.
	holds func(code string, groups []string) bool
	// then finishes a repair that touches more than one place.
	then func(code string) string
}

func lostHeader(name string) repair {
	return repair{
		cause: Forum, what: "<" + name + ">",
		pattern: regexp.MustCompile(`(?m)^ *# *include *$`), with: "#include <" + name + ">",
	}
}

var textArrays = regexp.MustCompile(`\bText(Score|Cache)\b`)

var repairs = []repair{
	lostHeader("stdio.h"),
	lostHeader("stdlib.h"),
	lostHeader("bios.h"),
	lostHeader("graphics.h"),
	{
		cause: Forum, what: "a guess at the bound on count++",
		pattern: regexp.MustCompile(`(?m)(while *\(.*&& *count *\+\+) *$`), with: "$1<BoardWidth*BoardHeight);",
	},
	{
		cause: Memory, what: "put TextCache directly behind TextScore", why: "Turbo C 2.0 did, and the score overruns into it",
		pattern: regexp.MustCompile(`\bchar +TextScore *\[([^\]\n]+)\] *;((?s:.*?))\bchar +TextCache *\[([^\]\n]+)\] *;`),
		with:    "struct { char Score[$1], Cache[$3]; } TextMemory;$2",
		holds:   func(code string, groups []string) bool { return valueOf(code, groups[1]) <= len("Score: 4090") },
		then:    func(code string) string { return textArrays.ReplaceAllString(code, "TextMemory.$1") },
	},
	{
		cause: Memory, what: "started headDirection at 2", why: "it is read before it is set, and under Turbo C 2.0 its stack slot held 2",
		pattern: regexp.MustCompile(`(\)\s*\{[^{}]*?\b)(char +(?:\w+ *, *)*headDirection) *([,;])([^{}]*)`), with: "$1$2=2$3$4",
		holds: func(_ string, groups []string) bool { return !setsHeadDirection.MatchString(groups[4]) },
	},
}

var setsHeadDirection = regexp.MustCompile(`\bheadDirection *=[^=]`)

// valueOf returns the number that an array's size is, or that it is a macro for, or else 0.
func valueOf(code, size string) (value int) {
	size = regexp.MustCompile(`\s`).ReplaceAllString(size, "")
	if macro := regexp.MustCompile(`define +` + regexp.QuoteMeta(size) + ` +\(?(\d+)`).FindStringSubmatch(code); macro != nil {
		size = macro[1]
	}
	value, _ = strconv.Atoi(size)
	return value
}

// A Repaired is a repair that was made.
type Repaired struct {
	Place     source.Place
	What, Why string
}

// Repair makes the repairs of one cause, if the program is a copy of the board listing.
func Repair(p *source.Program, cause Cause) (made []Repaired) {
	if !IsBoard(p) {
		return nil
	}
	for _, r := range repairs {
		match := r.pattern.FindStringSubmatchIndex(p.Code)
		if r.cause != cause || match == nil || r.holds != nil && !r.holds(p.Code, r.pattern.FindStringSubmatch(p.Code)) {
			continue
		}
		fixed := string(r.pattern.ExpandString(nil, r.with, p.Code, match))
		same := 0
		for match[0]+same < match[1] && p.Code[match[0]+same] == fixed[same] {
			same++
		}
		made = append(made, Repaired{p.PlaceOf(match[0] + same), r.what, r.why})
		code := p.Code[:match[0]] + fixed + p.Code[match[1]:]
		if r.then != nil {
			code = r.then(code)
		}
		if cause == Forum {
			p.Rewrite(code)
		} else {
			p.Code = code // a compiler that takes the user's text lays out memory as Turbo C did
		}
	}
	return made
}
