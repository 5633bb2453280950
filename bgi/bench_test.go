package bgi

import (
	"math"
	"testing"
)

func BenchmarkRectangle10x10(b *testing.B) {
	s := New()
	for b.Loop() {
		s.Rectangle(21, 21, 30, 30)
	}
}

func BenchmarkText28Characters(b *testing.B) {
	s := New()
	for b.Loop() {
		s.OutTextXY(250, 60, "SNAKE GAME. --by hoodlum1980")
	}
}

func BenchmarkFloodFillWholeScreen(b *testing.B) {
	s := New()
	s.FloodFill(320, 240, Red) // allocates the scratch space
	for i := 0; b.Loop(); i++ {
		s.SetFillStyle(SolidFill, Blue+Color(i%2)) // a fill in the same colour would stop at once
		s.FloodFill(320, 240, Red)
		if s.GetPixel(0, 0) != s.brush.color || s.GetPixel(Width-1, Height-1) != s.brush.color {
			b.Fatal("the fill did not reach the corners")
		}
	}
}

// BenchmarkLargestEllipse has the most steps that 16-bit arguments can ask for.
func BenchmarkLargestEllipse(b *testing.B) {
	s := New()
	for b.Loop() {
		s.FillEllipse(320, math.MaxInt16, math.MaxInt16, math.MaxInt16)
	}
}
