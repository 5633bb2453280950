package game

import (
	"fmt"
	"image"
	"testing"
	"time"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/tour"
)

// These run the ports' own moves, with snakes of any length laid on the tour and no food in reach.

type noGraphics struct{ Graphics }

func (noGraphics) SetColor(bgi.Color)           {}
func (noGraphics) Rectangle(int, int, int, int) {}

var (
	boardDirections   = [3][3]direction{{1: drUp}, {drLeft, 0, drRight}, {1: drDown}}
	consoleDirections = [3][3]byte{{1: 'w'}, {'a', 0, 'd'}, {1: 's'}}
)

// A lapHost keeps a board game on the tour, with one poll and one delay a move.
type lapHost struct {
	bios.Host
	game  *Board
	steps []image.Point
	next  int
	more  func() bool
}

type lapOver struct{}

func (h *lapHost) Poll() {
	step := h.steps[h.next]
	h.game.direction = boardDirections[step.Y+1][step.X+1]
	if h.next++; h.next == len(h.steps) {
		h.next = 0
	}
}

func (h *lapHost) Delay(time.Duration) {
	if !h.more() {
		panic(lapOver{})
	}
}

// runBoard moves a snake for as long as more says.
func runBoard(t testing.TB, graphics Graphics, side, length int, more func() bool) {
	body, steps := tour.Lap(side, length)
	host := &lapHost{steps: steps, more: more}
	g := NewBoard(graphics, bios.New(host), 1)
	host.game, g.frameTime, g.food = g, 1, cell{-1, -1}
	for i, at := range body[:length-1] {
		step := body[i+1].Sub(at)
		g.board[at.X][at.Y] = square{true, boardDirections[step.Y+1][step.X+1]}
	}
	g.tail, g.head = cell{body[0].X, body[0].Y}, cell{body[length-1].X, body[length-1].Y}
	defer func() {
		if r := recover(); r != (lapOver{}) {
			t.Errorf("the snake died on the tour: %v", r)
		}
	}()
	g.playGame()
}

func TestAFullBoardCanChaseItsTail(t *testing.T) {
	moves := 0
	runBoard(t, bgi.New(), boardWidth, boardWidth*boardHeight, func() bool { moves++; return moves < 1000 })
}

func BenchmarkBoardPortMove(b *testing.B) {
	for _, size := range []struct{ side, length int }{{16, 3}, {16, 16}, {16, 64}, {16, 255}, {20, 400}} {
		b.Run(fmt.Sprint(size.length), func(b *testing.B) {
			moves := 0
			runBoard(b, noGraphics{}, size.side, size.length, func() bool { moves++; return moves < b.N })
		})
	}
}

func BenchmarkConsolePortMove(b *testing.B) {
	for _, length := range []int{3, 16, 64, 255} {
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			body, steps := tour.Lap(maxWidth, length)
			gs := &gameStatus{Console: &Console{}, ptTar: noFood}
			for _, at := range body {
				gs.snack.PushFront(myPoint{at.X, at.Y})
			}
			for i := 0; b.Loop(); i++ {
				step := steps[i%(maxWidth*maxHeight)]
				gs.dir = consoleDirections[step.Y+1][step.X+1]
				gs.nextState()
			}
			if gs.gameState != running {
				b.Fatal("the snake died on the tour")
			}
		})
	}
}
