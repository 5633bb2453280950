package explore

import (
	"slices"
	"unicode"

	"bgisnake/internal/coverage"
)

// A lead is a plan to try.
type lead struct {
	plan plan
	hint *hint // that it follows, or nil
}

// leads are the hints that have not been followed yet.
type leads struct {
	// A promising one is for a point that was never reached. The others may lead to one through a shared function.
	promising, others []lead
	known             map[clue]bool
	ofBranch          map[coverage.Point]int
}

func newLeads() leads { return leads{known: map[clue]bool{}, ofBranch: map[coverage.Point]int{}} }

func (l *leads) arePromising() bool { return len(l.promising) > 0 }

// add takes a hint that was found while a plan was played.
func (l *leads) add(source plan, h hint, isReached func(coverage.Point) bool) {
	const mostOfABranch = 24
	isPromising := h.isPromising(isReached)
	isWorthless := !isPromising && h.isLikelyChance()
	if l.known[h.clue] || l.ofBranch[h.branch] == mostOfABranch || isWorthless {
		return
	}
	l.known[h.clue] = true
	better, found := h.follow(source)
	if !found {
		return
	}
	l.ofBranch[h.branch]++
	added := lead{better, &h}
	if isPromising {
		l.promising = append(l.promising, added)
	} else {
		l.others = append(l.others, added)
	}
}

// addSpellings adds a plan for each key that was compared with several letters, and presses them all in turn.
// One right letter of a word is worth no more than another, so that no hint leads on to the next.
func (l *leads) addSpellings(source plan, hints []hint) {
	const fewestLetters = 3
	hints = slices.DeleteFunc(slices.Clone(hints), func(h hint) bool { return !h.seeksLetter() })
	for len(hints) > 0 {
		first := hints[0]
		var word []action
		isNew := false
		for len(hints) > 0 && hints[0].action == first.action {
			letter, _ := hints[0].nearestVariant(source.actions[first.action])
			word = appendNew(word, letter)
			isNew = isNew || !l.known[hints[0].clue]
			hints = hints[1:]
		}
		if isNew && len(word) >= fewestLetters {
			spelled := lead{source.with(first.action, first.action+1, first.at, word...), &first}
			l.others = slices.Insert(l.others, 0, spelled)
		}
	}
}

func (h hint) seeksLetter() bool {
	isOfKey := h.encoding != nil && h.encoding.form == asKey
	return isOfKey && h.comparison.Test == coverage.Equal && h.number < unicode.MaxASCII && unicode.IsLetter(h.number)
}

// take returns the oldest that is still promising, or else the oldest of the others.
func (l *leads) take(isReached func(coverage.Point) bool) (next lead, found bool) {
	for len(l.promising) > 0 {
		next, l.promising = l.promising[0], l.promising[1:]
		if next.hint.isPromising(isReached) {
			return next, true
		}
		if !next.hint.isLikelyChance() {
			l.others = append(l.others, next)
		}
	}
	if len(l.others) == 0 {
		return lead{}, false
	}
	next, l.others = l.others[0], l.others[1:]
	return next, true
}

func (h hint) isPromising(isReached func(coverage.Point) bool) bool {
	return h.encoding == nil || !isReached(h.comparison.Missed)
}

// isLikelyChance reports whether the operand that equals the input is so small that any counter would too.
func (h hint) isLikelyChance() bool {
	const smallestTelling = 32
	operand := h.comparison.Right
	if h.isLeft {
		operand = h.comparison.Left
	}
	return operand < smallestTelling
}
