package source

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// This file judges what a page has outside its listing: the prose of a post, or more of the program.

// outside returns the numbers, from 0, of the lines around the listing that are neither blank nor comments.
func (p page) outside() (outside []int) {
	for i, l := range p.lines {
		if l.shape != "" && (i < p.chosen.first || i >= p.chosen.end) {
			outside = append(outside, i)
		}
	}
	return outside
}

// mayBeAnyText reports whether a line is one that the preprocessor may keep from the compiler.
func (p page) mayBeAnyText(i int) bool {
	isContinued := i > 0 && strings.HasSuffix(p.lines[i-1].shape, `\`)
	return p.lines[i].isConditional || p.lines[i].isDirective() || isContinued
}

// isNeverCode reports whether a line would stop any compiler.
func (p page) isNeverCode(i int) bool {
	shape := p.lines[i].shape
	isBeyondASCII := strings.ContainsFunc(shape, func(r rune) bool { return r >= utf8.RuneSelf })
	return (isBeyondASCII || markup.MatchString(shape)) && !p.mayBeAnyText(i)
}

var macroNamedMain = regexp.MustCompile(`^#\s*(define|undef)\s+main\b`)

// hasRivalMains reports whether a compiler would be sure to meet two definitions of main.
func (p page) hasRivalMains() bool {
	mains := mainDefinitions(p.lines)
	rivals, depth := 0, 0
	for i, l := range p.lines {
		if macroNamedMain.MatchString(l.shape) {
			return false
		}
		_, isMain := slices.BinarySearch(mains, i)
		if isMain && depth <= 0 && !p.mayBeAnyText(i) {
			rivals++
		}
		depth += l.depthChange()
	}
	return rivals > 1
}

// couldBeAllCode reports whether there are lines outside the listing that a compiler may yet take.
func (p page) couldBeAllCode() bool {
	outside := p.outside()
	return len(outside) > 0 && !slices.ContainsFunc(outside, p.isNeverCode) && !p.hasRivalMains()
}

// phrase is three words in a row, or the end of a sentence.
var phrase = regexp.MustCompile(`[a-zA-Z],? [a-zA-Z]+,? [a-zA-Z]|[.:!?]$`)

// isPlainSource reports whether the page is named as a source, and what is outside the listing looks like more code.
// A line there that is not code is then a mistake of the author's.
func (p page) isPlainSource() bool {
	if !IsSourceName(p.path) || !p.couldBeAllCode() {
		return false
	}
	hasCode, hasOtherText, depth := false, false, 0
	for _, i := range p.outside() {
		switch {
		case depth > 0 || p.mayBeAnyText(i) || isCode(p.lines, i):
			hasCode = true
		case phrase.MatchString(p.lines[i].shape):
			return false
		default:
			hasOtherText = true
		}
		depth += p.lines[i].depthChange()
	}
	isRevised := hasOtherText && len(p.repetitions()) > 0 // under a heading such as "Update"
	return hasCode && !isRevised
}

// leftOut names the lines that are neither of the listing nor of a revision, as in "lines 1-4 and 90 are".
// It returns "" if there are none.
func (p page) leftOut(revisions []repetition) string {
	kept := []span{p.chosen}
	for _, r := range revisions {
		kept = append(kept, span{r.again, blockEnd(p.lines, r.again)})
	}
	var runs []span
	isInRun := false
	for i, l := range p.lines {
		switch {
		case slices.ContainsFunc(kept, func(s span) bool { return s.first <= i && i < s.end }):
			isInRun = false
		case l.shape == "":
		case isInRun:
			runs[len(runs)-1].end = i + 1
		default:
			runs, isInRun = append(runs, span{i, i + 1}), true
		}
	}
	return nameLines(runs)
}

func nameLines(runs []span) string {
	var names []string
	count := 0
	for _, run := range runs {
		name := fmt.Sprint(run.first + 1)
		if run.end > run.first+1 {
			name += fmt.Sprint("-", run.end)
		}
		names = append(names, name)
		count += run.end - run.first
	}
	switch count {
	case 0:
		return ""
	case 1:
		return "line " + names[0] + " is"
	}
	return "lines " + strings.Join(names, " and ") + " are"
}
