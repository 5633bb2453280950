package source

import (
	"regexp"
	"slices"
)

// guards knows which guarded headers a unit is sure to have read, so that they need not be put in again.
// It works out no condition: a header that is included under one counts as read only up to that branch's end.
type guards struct {
	owners   map[string]*header // the first header that has each guard
	read     map[string]bool    // by guard
	log      []string           // the guards of read, in order
	branches []branch
	entered  string // the guard of the header whose #ifndef is to come
}

// A branch is one arm of an #if.
type branch struct {
	unless   string // the macro, if the condition is that one is not defined
	logStart int
	// isGuard says that the macro is a header's guard. If the branch is left out, it has been read before.
	isGuard bool
}

var notDefined = regexp.MustCompile(`^# *(?:ifndef +|if *! *defined[ (]+)(\w+)[ )]*$`)

func (l line) unlessDefined() (macro string) {
	if match := notDefined.FindStringSubmatch(l.shape); match != nil {
		return match[1]
	}
	return ""
}

// guardOf returns the macro of an #ifndef that holds the whole of a header and defines it.
// For one with #pragma once, the path stands in for that.
func guardOf(lines []line, path string) (guard string) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.shape == "" })
	depth, isDefined, holdsAll := 0, false, true
	for i, l := range lines {
		name, rest := splitDirective(l.shape)
		switch {
		case name == "pragma" && rest == "once":
			return path
		case i == 0:
			guard, depth = l.unlessDefined(), 1
		case depth == 0, depth == 1 && (name == "else" || name == "elif"):
			holdsAll = false
		case name == "if", name == "ifdef", name == "ifndef":
			depth++
		case name == "endif":
			depth--
		case name == "define" && depth == 1 && rest[:wordLength(rest)] == guard:
			isDefined = true
		}
	}
	if !isDefined || !holdsAll {
		return ""
	}
	return guard
}

// excludes reports whether including a header now would add nothing.
func (g *guards) excludes(h *header) bool { return g.read[h.guard] && g.owners[h.guard] == h }

// enter notes that a header's lines come next.
func (g *guards) enter(h *header) {
	if g.owners == nil {
		g.owners, g.read = map[string]*header{}, map[string]bool{}
	}
	if g.owners[h.guard] == nil {
		g.owners[h.guard] = h
	}
	if h.guard == "" || g.owners[h.guard] != h {
		return
	}
	if len(g.branches) > 0 { // the guard may be tested around the #include too
		around := &g.branches[len(g.branches)-1]
		includesNoOther := around.logStart == len(g.log)
		around.isGuard = around.isGuard || around.unless == h.guard && includesNoOther
	}
	g.read[h.guard] = true
	g.log = append(g.log, h.guard)
	g.entered = h.guard
}

// follow takes each line of the unit in turn.
func (g *guards) follow(l line) {
	switch name, rest := splitDirective(l.shape); name {
	case "if", "ifdef", "ifndef":
		unless := l.unlessDefined()
		g.branches = append(g.branches, branch{unless, len(g.log), unless != "" && unless == g.entered})
		g.entered = ""
	case "else", "elif":
		g.leaveBranch()
		g.branches = append(g.branches, branch{logStart: len(g.log)})
	case "endif":
		g.leaveBranch()
	case "undef":
		delete(g.read, rest)
	}
}

func (g *guards) leaveBranch() {
	if len(g.branches) == 0 {
		return
	}
	left := g.branches[len(g.branches)-1]
	g.branches = g.branches[:len(g.branches)-1]
	if left.isGuard {
		return
	}
	for _, guard := range g.log[left.logStart:] {
		delete(g.read, guard)
	}
	g.log = g.log[:left.logStart]
}
