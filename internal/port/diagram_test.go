package port

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bgisnake/bgi"
	"bgisnake/internal/diagram"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// diagramsOf returns the diagram at each step of a reference recording.
func diagramsOf(t *testing.T, name string) map[recording.Step]diagram.Diagram {
	rec, err := recording.Load(reference.Path(name))
	if err != nil {
		t.Fatal(err)
	}
	diagrams := map[recording.Step]diagram.Diagram{}
	err = ReplayDiagrams(t.Context(), rec, 0, func(m *machine.Machine, d diagram.Diagram) error {
		diagrams[m.Step] = d
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return diagrams
}

func TestAMoveTouchesThreeCellsAndAMealTwo(t *testing.T) {
	diagrams := diagramsOf(t, "board/five-meals.keys")
	if touched := diagrams[0].(diagram.Board).Touched; touched != nil {
		t.Errorf("before the first move %v are touched", touched)
	}
	meals := 0
	for step := range recording.Step(len(diagrams) - 1) {
		before, after := diagrams[step].(diagram.Board), diagrams[step+1].(diagram.Board)
		want := []image.Point{after.Head, before.Head, before.Tail}
		if after.Tail == before.Tail {
			meals++
			want = want[:2]
		}
		if after.Head == before.Tail {
			want = want[:2]
		}
		if !slices.Equal(after.Touched, want) {
			t.Errorf("move %d touches %v, want %v", step+1, after.Touched, want)
		}
	}
	if meals != 5 {
		t.Errorf("the tail stays in %d moves", meals)
	}
}

func TestADiagramShowsTheSnakeOnTheScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		err := ReplayDiagrams(t.Context(), anyGame(t), 0, func(m *machine.Machine, d diagram.Diagram) error {
			switch d := d.(type) {
			case diagram.Board:
				checkArrows(t, m, d)
			case diagram.Deque:
				checkDeque(t, m, d)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	})
}

// checkArrows follows the arrows from the tail, over cells that are drawn, to the head.
func checkArrows(t *rapid.T, m *machine.Machine, d diagram.Board) {
	if m.Over {
		return // GAME OVER covers cells, and the head may lie on the body
	}
	cell := d.Tail
	for range len(d.Arrows) {
		if cell == d.Head {
			break
		}
		corner := cell.Mul(10).Add(image.Pt(21, 21))
		if bgi.Color(m.Screen.Picture().ColorIndexAt(corner.X, corner.Y)) == bgi.Black {
			t.Fatalf("step %d: %v has an arrow, and is empty", m.Step, cell)
		}
		cell = cell.Add(d.Arrows[cell])
	}
	if cell != d.Head {
		t.Fatalf("step %d: the arrows lead to %v, and the head is at %v", m.Step, cell, d.Head)
	}
}

func checkDeque(t *rapid.T, m *machine.Machine, d diagram.Deque) {
	if m.Step == 0 {
		return // nothing is printed yet
	}
	for y := range diagram.MapSize {
		for x, char := range m.Screen.Line(y) {
			inDeque := slices.Contains(d.Cells, image.Pt(x, y))
			if char == 'x' && !inDeque || char == '-' && inDeque {
				t.Fatalf("step %d: (%d, %d) shows %c, and the deque is %v", m.Step, x, y, char, d.Cells)
			}
		}
	}
}

func TestAMovePushesAtTheFrontAndPopsAtTheBack(t *testing.T) {
	diagrams := diagramsOf(t, "console/bottom-wall.keys")
	before, after := diagrams[2].(diagram.Deque), diagrams[3].(diagram.Deque)
	head := before.Cells[0].Add(image.Pt(0, 1))
	want := []image.Point{head, before.Cells[len(before.Cells)-1]}
	if after.Cells[0] != head || !slices.Equal(after.Touched, want) {
		t.Errorf("from %v to %v, touching %v", before.Cells, after.Cells, after.Touched)
	}
}
