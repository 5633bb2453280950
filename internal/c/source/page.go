package source

import (
	"fmt"
	"slices"
	"strings"
)

// A page is the source that has main, which may be a post with prose and more than one version of its program.
type page struct {
	path     string
	part     int
	lines    []line
	versions []span
	chosen   span // in a plain source file, all the lines
}

// A span is the lines from first up to end.
type span struct{ first, end int }

func readPage(path string, part int, lines []line) page {
	p := page{path: path, part: part, lines: lines}
	mains := mainDefinitions(lines)
	if len(mains) == 0 {
		mains = []int{slices.IndexFunc(lines, line.mentionsMain)}
	}
	first := mains[0]
	mains = slices.DeleteFunc(mains, func(main int) bool { return main != first && lines[main].isConditional })
	var listings []span
	end := 0
	for i, main := range mains {
		if main >= end {
			listing := span{p.listingStart(end, main), p.listingEnd(main, mains[i+1:])}
			listings = append(listings, listing)
			end = listing.end
		}
	}
	p.versions = p.versionsAmong(listings)
	p.chosen = p.lastComplete(p.versions)
	return p
}

// listingStart returns the first line of the listing that has a main function, which is not before from.
// Whatever stands between its #include lines and main is part of it.
func (p page) listingStart(from, main int) int {
	anchor, afterProse := main, false
	for i := from; i <= main; i++ {
		afterProse = afterProse || isProse(p.lines, i)
		if p.lines[i].isInclude() && (anchor == main || afterProse) {
			anchor, afterProse = i, false
		}
	}
	l := p.lines[anchor]
	switch {
	case l.startsInMidLine():
		return anchor
	case !l.isInclude() && !afterProse && from == 0:
		return 0
	}
	first := anchor
	for depth := 0; first > from && (depth < 0 || isCode(p.lines, first-1)); first-- {
		depth += p.lines[first-1].depthChange()
	}
	return first
}

// listingEnd returns the line after the code that follows a main function.
// If that code runs on into another main, the next listing starts at an #include between the two.
func (p page) listingEnd(main int, laterMains []int) int {
	end := blockEnd(p.lines, main)
	include := -1
	for depth := 0; end < len(p.lines) && (depth > 0 || isCode(p.lines, end)); end++ {
		if include < 0 && p.lines[end].isInclude() && !p.lines[end].isConditional {
			include = end
		}
		_, isMain := slices.BinarySearch(laterMains, end)
		if isMain && include >= 0 {
			return include
		}
		depth += p.lines[end].depthChange()
	}
	return end
}

// startsInMidLine reports whether the line has prose before an #include.
func (l line) startsInMidLine() bool { return l.isInclude() && l.shape[0] != '#' }

func (l line) withoutProse() line {
	l.addEdit(edit{ownChange, 0, strings.Index(l.text, "#"), ""})
	l.code = l.code[strings.Index(l.code, "#"):]
	l.shape = l.shape[strings.Index(l.shape, "#"):]
	l.startsInComment, l.startsInLiteral = false, false
	l.readInclude()
	return l
}

// listing returns the chosen version on its own lines, and says what else the page has.
// If a function that is named in revised is given again further down, that takes the place of the first.
func (p page) listing(revised []string) (lines []line, notices []string) {
	if len(p.versions) > 1 {
		const notice = "%s has %d versions of the program; the one at line %d is run"
		notices = append(notices, fmt.Sprintf(notice, p.path, len(p.versions), p.firstLineOf(p.chosen)))
	}
	var revisions []repetition
	for _, r := range p.repetitions() {
		if slices.Contains(revised, r.name) {
			revisions = append(revisions, r)
			continue
		}
		const notice = "%s:%d: %s is given again after the listing; the one at line %d is run"
		notices = append(notices, fmt.Sprintf(notice, p.path, r.again+1, r.name, r.first+1))
	}
	leftOut := p.leftOut(revisions)
	if leftOut != "" && IsSourceName(p.path) {
		const notice = "%s is read as a post with a listing in it, so %s left out"
		notices = append(notices, fmt.Sprintf(notice, p.path, leftOut))
	}

	lines = make([]line, p.chosen.first, p.chosen.end) // blank in place of the prose
	for i := p.chosen.first; i < p.chosen.end; i++ {
		revision := slices.IndexFunc(revisions, func(r repetition) bool { return r.first == i })
		switch {
		case revision >= 0:
			again := revisions[revision].again
			lines = append(lines, lineDirective(Location{p.part, again + 1}))
			lines = append(lines, p.lines[again:blockEnd(p.lines, again)]...)
			i = blockEnd(p.lines, i) - 1
			lines = append(lines, lineDirective(Location{p.part, i + 2}))
		case i == p.chosen.first && p.lines[i].startsInMidLine():
			lines = append(lines, p.lines[i].withoutProse())
		default:
			lines = append(lines, p.lines[i])
		}
	}
	return lines, notices
}

// firstLineOf returns the number of the first line of a span that is not blank.
func (p page) firstLineOf(s span) int {
	isWritten := func(l line) bool { return strings.TrimSpace(l.text) != "" }
	return s.first + slices.IndexFunc(p.lines[s.first:s.end], isWritten) + 1
}
