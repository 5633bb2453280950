package autopilot

import (
	"image"
	"slices"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A content is what the screen shows in a cell.
type content int

const (
	empty content = iota
	snake
	food // which may lie on the snake
)

// A field is what a player knows of a game without reading its memory.
type field struct {
	size    int           // of a side, in cells
	start   []image.Point // the snake before the first move, tail first
	heading bios.Key
	cellAt  func(*machine.Machine, image.Point) content
}

func fieldOf(game recording.Game) field {
	if game == recording.Board {
		return field{20, []image.Point{{1, 2}, {2, 2}}, bios.KeyRight, cellOfPixels}
	}
	return field{16, []image.Point{{8, 6}, {8, 7}, {8, 8}}, bios.KeyDown, cellOfText}
}

func cellOfPixels(m *machine.Machine, cell image.Point) content {
	const origin, cellSize = 21, 10
	switch m.Screen.BGI.GetPixel(origin+cellSize*cell.X, origin+cellSize*cell.Y) {
	case bgi.Black:
		return empty
	case bgi.Green:
		return food
	}
	return snake
}

func cellOfText(m *machine.Machine, cell image.Point) content {
	switch m.Screen.Cell(cell).Char {
	case '-':
		return empty
	case '@':
		return food
	}
	return snake
}

// neighbor returns the cell that an arrow leads to.
func neighbor(cell image.Point, arrow bios.Key) image.Point {
	switch arrow {
	case bios.KeyUp:
		cell.Y--
	case bios.KeyLeft:
		cell.X--
	case bios.KeyDown:
		cell.Y++
	case bios.KeyRight:
		cell.X++
	}
	return cell
}

// A tracker follows the snake on the screen. It remembers the snake's trail, since
// the screen shows neither which end is which nor what lies under food.
type tracker struct {
	field
	trail    []image.Point // tail first
	food     image.Point
	seesFood bool
}

func newTracker(game recording.Game) *tracker {
	f := fieldOf(game)
	return &tracker{field: f, trail: f.start}
}

func (t *tracker) head() image.Point { return t.trail[len(t.trail)-1] }

func (t *tracker) inside(cell image.Point) bool { return cell.In(image.Rect(0, 0, t.size, t.size)) }

// follow catches up with a move that was made along heading.
func (t *tracker) follow(m *machine.Machine, heading bios.Key) {
	t.heading = heading
	head := neighbor(t.head(), heading)
	t.trail = append(t.trail, head)
	for len(t.trail) > 2 && t.hasTailMoved(m) {
		t.trail = t.trail[1:]
	}
	if !t.seesFood || t.food == head || t.cellAt(m, t.food) != food {
		t.findFood(m)
	}
}

func (t *tracker) hasTailMoved(m *machine.Machine) bool {
	tail, next := t.trail[0], t.trail[1]
	// Food on the cell that the tail has left hides that it did, until the next cell clears too.
	return tail == t.head() || t.cellAt(m, tail) == empty || t.cellAt(m, next) == empty
}

func (t *tracker) findFood(m *machine.Machine) {
	for i := range t.size * t.size {
		t.food = image.Pt(i%t.size, i/t.size)
		t.seesFood = t.cellAt(m, t.food) == food && !t.onTrail(t.food)
		if t.seesFood {
			return
		}
	}
}

func (t *tracker) onTrail(cell image.Point) bool { return slices.Contains(t.trail, cell) }
