package tour

import (
	"image"
	"testing"
)

func TestALapVisitsEveryCellByNeighbors(t *testing.T) {
	for _, side := range []int{2, 16, 20} {
		body, steps := Lap(side, 2)
		head, visited := body[1], map[image.Point]bool{}
		for _, step := range steps {
			head = head.Add(step)
			if step.X*step.X+step.Y*step.Y != 1 || !head.In(image.Rect(0, 0, side, side)) {
				t.Fatalf("side %d: a step of %v leads to %v", side, step, head)
			}
			visited[head] = true
		}
		if len(visited) != side*side || head != body[1] {
			t.Errorf("side %d: visited %d cells and ended at %v", side, len(visited), head)
		}
	}
}
