package game

import "image"

// This file lets others see how each port keeps its snake. It is no part of the listings.

// Ends returns the cells of the snake's head and tail. After a fatal move the head may be off the board.
func (g *Board) Ends() (head, tail image.Point) {
	return image.Pt(g.head.x, g.head.y), image.Pt(g.tail.x, g.tail.y)
}

// Arrows returns, for each cell that the board marks as body, the step by which the snake has left it.
// The head enters the board a move late, and so usually has none.
func (g *Board) Arrows() map[image.Point]image.Point {
	arrows := map[image.Point]image.Point{}
	for x, column := range g.board {
		for y, square := range column {
			if square.body {
				var step cell
				nextCell(&step, square.direction)
				arrows[image.Pt(x, y)] = image.Pt(step.x, step.y)
			}
		}
	}
	return arrows
}

// AppendDeque appends the cells of the current game's snake, from the head at the front to the tail at the back.
func (c *Console) AppendDeque(cells []image.Point) []image.Point {
	if c.current == nil {
		return cells
	}
	for i := range c.current.snack.Len() {
		pt := c.current.snack.At(i)
		cells = append(cells, image.Pt(pt.x, pt.y))
	}
	return cells
}
