package coverage

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Lines tell of each line of a file that has code whether any of that was reached.
type Lines map[int]bool

// Reached returns how many were.
func (l Lines) Reached() (count int) {
	for _, isReached := range l {
		if isReached {
			count++
		}
	}
	return count
}

// A Gap is a part of a file in which nothing was reached.
type Gap struct {
	First, Last int
	// Size is how many of its lines have code.
	Size int
}

// String returns the gap as "7" or "7-12".
func (g Gap) String() string {
	if g.First == g.Last {
		return fmt.Sprint(g.First)
	}
	return fmt.Sprintf("%d-%d", g.First, g.Last)
}

// Gaps returns all, the largest first.
func (l Lines) Gaps() (gaps []Gap) {
	isInGap := false
	for _, line := range slices.Sorted(maps.Keys(l)) {
		switch {
		case l[line]:
		case isInGap:
			gaps[len(gaps)-1].Last = line
			gaps[len(gaps)-1].Size++
		default:
			gaps = append(gaps, Gap{First: line, Last: line, Size: 1})
		}
		isInGap = !l[line]
	}
	slices.SortStableFunc(gaps, func(a, b Gap) int { return cmp.Compare(b.Size, a.Size) })
	return gaps
}
