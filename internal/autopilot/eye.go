package autopilot

import (
	"image"
	"slices"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A sight is what a cell looks like.
type sight int

const (
	empty sight = iota
	snake
	food // which may lie on the snake
)

// A field is what a player knows of a game without reading its memory.
type field struct {
	size    int           // of a side, in cells
	start   []image.Point // the snake before the first move, tail first
	heading bios.Key
	look    func(*machine.Machine, image.Point) sight
}

func fieldOf(game recording.Game) field {
	if game == recording.Board {
		return field{20, []image.Point{{1, 2}, {2, 2}}, bios.KeyRight, lookAtPixels}
	}
	return field{16, []image.Point{{8, 6}, {8, 7}, {8, 8}}, bios.KeyDown, lookAtText}
}

func lookAtPixels(m *machine.Machine, cell image.Point) sight {
	const origin, cellSize = 21, 10
	switch m.Screen.BGI.GetPixel(origin+cellSize*cell.X, origin+cellSize*cell.Y) {
	case bgi.Black:
		return empty
	case bgi.Green:
		return food
	}
	return snake
}

func lookAtText(m *machine.Machine, cell image.Point) sight {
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

// An eye follows the snake on the screen. It remembers the snake's trail, since
// the screen shows neither which end is which nor what lies under food.
type eye struct {
	field
	trail []image.Point // tail first
	food  image.Point
	fed   bool // food is in sight
}

func newEye(game recording.Game) *eye {
	f := fieldOf(game)
	return &eye{field: f, trail: f.start}
}

func (e *eye) head() image.Point { return e.trail[len(e.trail)-1] }

func (e *eye) inside(cell image.Point) bool { return cell.In(image.Rect(0, 0, e.size, e.size)) }

// follow catches up with a move that was made along heading.
func (e *eye) follow(m *machine.Machine, heading bios.Key) {
	e.heading = heading
	head := neighbor(e.head(), heading)
	e.trail = append(e.trail, head)
	// Food on the cell that the tail has left hides that it did, until the next cell clears too.
	for len(e.trail) > 2 && (e.trail[0] == head || e.look(m, e.trail[0]) == empty || e.look(m, e.trail[1]) == empty) {
		e.trail = e.trail[1:]
	}
	if !e.fed || e.food == head || e.look(m, e.food) != food {
		e.findFood(m)
	}
}

func (e *eye) findFood(m *machine.Machine) {
	for i := range e.size * e.size {
		e.food = image.Pt(i%e.size, i/e.size)
		e.fed = e.look(m, e.food) == food && !e.onTrail(e.food)
		if e.fed {
			return
		}
	}
}

func (e *eye) onTrail(cell image.Point) bool { return slices.Contains(e.trail, cell) }
