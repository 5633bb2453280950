package methods

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"bgisnake/internal/tour"
)

// agree makes one move with every snake, and reports whether they live.
func agree(t *testing.T, snakes []Snake, step image.Point, grow bool) bool {
	t.Helper()
	alive := snakes[0].Move(step, grow)
	head, tail := snakes[0].Ends()
	for i, snake := range snakes[1:] {
		if snake.Move(step, grow) != alive {
			t.Fatalf("%s and %s disagree on a move to %v", All[0].Name, All[i+1].Name, head)
		}
		if h, l := snake.Ends(); alive && (h != head || l != tail) {
			t.Fatalf("%s runs from %v to %v, but %s from %v to %v", All[0].Name, head, tail, All[i+1].Name, h, l)
		}
	}
	return alive
}

func newSnakes(side int, body []image.Point) (snakes []Snake) {
	for _, method := range All {
		snakes = append(snakes, method.New(side, body))
	}
	return snakes
}

func TestMethodsAgreeOnRandomGames(t *testing.T) {
	const side = 8
	random := rand.New(rand.NewPCG(1, 2))
	turns := []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	walls, bites := 0, 0
	for range 2000 {
		body, _ := tour.Lap(side, 2+random.IntN(25))
		snakes := newSnakes(side, body)
		for agree(t, snakes, turns[random.IntN(4)], random.IntN(4) == 0) {
		}
		if head, _ := snakes[0].Ends(); inside(head, side) {
			bites++
		} else {
			walls++
		}
	}
	if walls == 0 || bites == 0 {
		t.Errorf("%d snakes hit a wall and %d bit themselves; the test needs both", walls, bites)
	}
}

const largeSide = 400

func TestMethodsAgreeAtLength100000(t *testing.T) {
	body, steps := tour.Lap(largeSide, 100_000)
	snakes := newSnakes(largeSide, body)
	for i, step := range steps[:50] {
		if !agree(t, snakes, step, i%7 == 0) {
			t.Fatal("the snakes died on the tour")
		}
	}
	if agree(t, snakes, image.Pt(-1, 0), false) {
		t.Error("the snakes survived a turn into their last column")
	}
}

func benchmark(b *testing.B, side int, lengths ...int) {
	for _, length := range lengths {
		body, steps := tour.Lap(side, length)
		for _, method := range All {
			b.Run(fmt.Sprintf("%s/%d", method.Name, length), func(b *testing.B) {
				snake := method.New(side, body)
				for i := 0; b.Loop(); i++ {
					if i == len(steps) {
						i = 0
					}
					if !snake.Move(steps[i], false) {
						b.Fatal("the snake died")
					}
				}
			})
		}
	}
}

func BenchmarkLargeBoard(b *testing.B) { benchmark(b, largeSide, 3, 10, 100, 1000, 10_000, 100_000) }

// BenchmarkSmallBoard has the moves of the ports' own benchmarks in package game.
func BenchmarkSmallBoard(b *testing.B) { benchmark(b, 16, 3, 16, 64, 255) }
