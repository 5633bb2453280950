package programs

import (
	"maps"
	"slices"
)

// An edit puts a simpler node in the place of one.
type edit struct{ old, simpler *node }

// Shrink simplifies a program for as long as it still fails. failing gets many candidates
// at once, and tells of each whether it fails. One that does not compile must not count as failing.
func Shrink(p Program, failing func([]Program) []bool) Program {
	for {
		size := p.Size()
		for level := p.editable(p.root); len(level) > 0; {
			p, level = p.shrinkLevel(level, failing)
		}
		if p.Size() == size {
			return p
		}
	}
}

// shrinkLevel tries to simplify nodes of which none is within another, and returns those to try next.
func (p Program) shrinkLevel(level []*node, failing func([]Program) []bool) (shrunk Program, next []*node) {
	var edits []edit
	var candidates []Program
	for _, n := range level {
		for _, simpler := range p.simplerThan(n) {
			edits = append(edits, edit{n, simpler})
			candidates = append(candidates, p.with(edit{n, simpler}))
		}
	}

	// The edits that work alone are likely to work together: each of these has one more than the last.
	combined := []Program{p}
	for i, fails := range failing(candidates) {
		last := combined[len(combined)-1]
		if fails && last.replaced[edits[i].old] == nil {
			combined = append(combined, last.with(edits[i]))
		}
	}
	slices.Reverse(combined)
	shrunk = combined[max(slices.Index(failing(combined), true), 0)]

	for _, n := range level {
		replacement := shrunk.current(n)
		if replacement != n {
			next = append(next, replacement)
		} else {
			next = append(next, shrunk.editable(n)...)
		}
	}
	return shrunk, next
}

func (p Program) with(e edit) Program {
	replaced := map[*node]*node{e.old: e.simpler}
	maps.Copy(replaced, p.replaced)
	return Program{p.root, replaced}
}

// editable returns the nearest nodes within one that are not fixed.
func (p Program) editable(n *node) (nodes []*node) {
	for _, child := range n.children {
		child = p.current(child)
		if child.role == fixed {
			nodes = append(nodes, p.editable(child)...)
		} else {
			nodes = append(nodes, child)
		}
	}
	return nodes
}

var simplest = map[role]string{optional: "", integer: "1", floating: "1.5"}

func (p Program) simplerThan(n *node) (nodes []*node) {
	if n.role == fixed {
		return nil
	}
	nodes = append(nodes, part(simplest[n.role]))
	for _, inner := range p.editable(n) {
		if inner.role == n.role {
			nodes = append(nodes, inner)
		}
	}
	return nodes
}
