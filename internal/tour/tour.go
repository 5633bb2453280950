// Package tour is a closed path through every cell of a square board with an
// even side: down and up the columns below the top row, then home along it.
// A snake of any length can follow it for ever.
package tour

import "image"

// Index returns a cell's index in the tour.
func Index(side int, cell image.Point) int {
	column := side - 1
	switch {
	case cell.Y == 0:
		return side*side - 1 - cell.X
	case cell.X%2 == 0:
		return cell.X*column + cell.Y - 1
	}
	return cell.X*column + column - cell.Y
}

// Lap lays a snake on the start of the tour. It returns its cells, tail first,
// and the steps that take it round once.
func Lap(side, length int) (body, steps []image.Point) {
	cells := make([]image.Point, side*side)
	for i := range cells {
		cell := image.Pt(i%side, i/side)
		cells[Index(side, cell)] = cell
	}
	for i := range cells {
		steps = append(steps, cells[(length+i)%len(cells)].Sub(cells[(length+i-1)%len(cells)]))
	}
	return cells[:length], steps
}
