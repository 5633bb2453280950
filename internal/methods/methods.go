// Package methods has three ways to move a snake, stripped of drawing and free
// in board size, to measure the first post's claim that its own is O(1).
package methods

import (
	"image"
	"slices"

	"github.com/gammazero/deque"
)

// A Snake moves on a square board. All three follow the board game's rule:
// the cell that the tail is leaving is free.
type Snake interface {
	// Move moves the head by one cell and reports whether the snake lives.
	// After it has died, a snake must not be used.
	Move(step image.Point, grow bool) bool
	// Ends returns where the head and the tail are.
	Ends() (head, tail image.Point)
}

// A Method makes a snake from its cells, tail first, on a board with the given side.
type Method struct {
	Name string
	New  func(side int, body []image.Point) Snake
}

// All lists the methods.
var All = []Method{{"board", newBoard}, {"list", newList}, {"deque", newDeque}}

func inside(cell image.Point, side int) bool { return cell.In(image.Rect(0, 0, side, side)) }

// board is the first post's method: each cell knows whether the snake is on
// it, and which way the head left it, so that the tail can follow.
type board struct {
	side       int
	cells      []boardCell
	head, tail image.Point
}

type boardCell struct {
	body   bool
	dx, dy int8
}

func newBoard(side int, body []image.Point) Snake {
	b := &board{side: side, cells: make([]boardCell, side*side), head: body[0], tail: body[0]}
	for _, cell := range body[1:] {
		b.Move(cell.Sub(b.head), true)
	}
	return b
}

func (b *board) at(cell image.Point) *boardCell { return &b.cells[cell.Y*b.side+cell.X] }

func (b *board) Move(step image.Point, grow bool) bool {
	*b.at(b.head) = boardCell{true, int8(step.X), int8(step.Y)}
	if !grow {
		left := b.at(b.tail)
		b.tail = b.tail.Add(image.Pt(int(left.dx), int(left.dy)))
		*left = boardCell{}
	}
	b.head = b.head.Add(step)
	return inside(b.head, b.side) && !b.at(b.head).body
}

func (b *board) Ends() (head, tail image.Point) { return b.head, b.tail }

// list is the usual method that the first post argues against: shift every
// segment, and scan them all for a collision.
type list struct {
	side     int
	segments []image.Point // head first
}

func newList(side int, body []image.Point) Snake {
	l := &list{side, slices.Clone(body)}
	slices.Reverse(l.segments)
	return l
}

func (l *list) Move(step image.Point, grow bool) bool {
	head := l.segments[0].Add(step)
	if grow {
		l.segments = append(l.segments, image.Point{})
	}
	copy(l.segments[1:], l.segments)
	l.segments[0] = head
	return inside(head, l.side) && !slices.Contains(l.segments[1:], head)
}

func (l *list) Ends() (head, tail image.Point) { return l.segments[0], l.segments[len(l.segments)-1] }

// queue is the second post's method: a deque needs no shifting, but the scan remains.
type queue struct {
	side     int
	segments deque.Deque[image.Point] // head first
}

func newDeque(side int, body []image.Point) Snake {
	q := &queue{side: side}
	for _, cell := range body {
		q.segments.PushFront(cell)
	}
	return q
}

func (q *queue) Move(step image.Point, grow bool) bool {
	head := q.segments.Front().Add(step)
	if !grow {
		q.segments.PopBack()
	}
	for i := range q.segments.Len() {
		if q.segments.At(i) == head {
			return false
		}
	}
	q.segments.PushFront(head)
	return inside(head, q.side)
}

func (q *queue) Ends() (head, tail image.Point) { return q.segments.Front(), q.segments.Back() }
