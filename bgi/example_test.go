package bgi_test

import (
	"fmt"

	"bgisnake/bgi"
)

func Example() {
	g := bgi.New()
	g.SetColor(bgi.Yellow)
	g.SetFillStyle(bgi.SolidFill, bgi.Red)
	g.FillEllipse(5, 3, 5, 3)

	for y := range 7 {
		for x := range 11 {
			fmt.Printf("%x", g.GetPixel(x, y))
		}
		fmt.Println()
	}
	// Output:
	// 000eeeee000
	// 0ee44444ee0
	// e444444444e
	// e444444444e
	// e444444444e
	// 0ee44444ee0
	// 000eeeee000
}
