package programs

import (
	"fmt"
	"strings"
)

// A role says what can take a node's place without making the program's meaning undefined.
type role int

const (
	fixed    role = iota // nothing
	optional             // no text, since it is a statement or a declaration
	integer              // any expression of an integer type
	floating             // any expression of a floating-point type
)

// A node is some text, with a hole for each of its children.
type node struct {
	role     role
	text     string
	children []*node
}

const hole = "$"

// newNode takes for each hole of a pattern a node, or something to print there.
func newNode(r role, pattern string, fillings ...any) *node {
	n := &node{role: r}
	for _, filling := range fillings {
		var before string
		before, pattern, _ = strings.Cut(pattern, hole)
		if child, isNode := filling.(*node); isNode {
			n.text += before + hole
			n.children = append(n.children, child)
		} else {
			n.text += before + fmt.Sprint(filling)
		}
	}
	n.text += pattern
	return n
}

func part(pattern string, fillings ...any) *node { return newNode(fixed, pattern, fillings...) }

// line is a statement or a declaration.
func line(pattern string, fillings ...any) *node { return newNode(optional, pattern+"\n", fillings...) }

func join(nodes []*node, between string) *node {
	holes := strings.Repeat(between+hole, len(nodes))
	return &node{text: strings.TrimPrefix(holes, between), children: nodes}
}

// repeat joins some nodes that are made in the same way.
func repeat(count int, between string, next func() *node) *node {
	nodes := make([]*node, count)
	for i := range nodes {
		nodes[i] = next()
	}
	return join(nodes, between)
}

// current returns a node, or what has replaced it.
func (p Program) current(n *node) *node {
	for p.replaced[n] != nil {
		n = p.replaced[n]
	}
	return n
}

func (p Program) write(out *strings.Builder, n *node) {
	n = p.current(n)
	for i, text := range strings.Split(n.text, hole) {
		if i > 0 {
			p.write(out, n.children[i-1])
		}
		out.WriteString(text)
	}
}
