package token

import (
	"iter"
	"strings"
)

// Suggest returns the end of a message that offers the nearest of some names for one that is unknown, or "".
func Suggest(unknown string, names iter.Seq[string]) string {
	best, nearest := "", 0
	furthest := min((len(unknown)+1)/3, 3)
	for name := range names {
		isInternal := strings.HasPrefix(name, "__")
		if name == unknown || isInternal || max(len(name)-len(unknown), len(unknown)-len(name)) > furthest {
			continue
		}
		distance := editDistance(strings.ToLower(unknown), strings.ToLower(name))
		isNearer := best == "" || distance < nearest || distance == nearest && name < best
		if distance <= furthest && isNearer {
			best, nearest = name, distance
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean '" + best + "'?"
}

// editDistance counts the characters to insert, delete, replace or swap with a neighbour.
func editDistance(a, b string) int {
	const longest = 64 // further characters are not worth their time
	a, b = a[:min(len(a), longest)], b[:min(len(b), longest)]
	var d [longest + 1][longest + 1]uint8
	for i := range len(a) + 1 {
		for j := range len(b) + 1 {
			switch {
			case i == 0 || j == 0:
				d[i][j] = uint8(i + j)
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
			}
			isSwap := i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]
			if isSwap {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return int(d[len(a)][len(b)])
}
