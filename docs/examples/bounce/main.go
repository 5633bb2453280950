// Bounce is a Turbo C style program in Go: a ball that Up and Down steer, until Esc.
package main

import (
	"log"

	"bgisnake/bgi"
	"bgisnake/bgi/window"
	"bgisnake/bios"
)

func main() {
	if err := window.Run(window.Options{Title: "bounce"}, bounce); err != nil {
		log.Fatal(err)
	}
}

func bounce(g *bgi.Screen, pc *bios.BIOS) {
	g.SetFillStyle(bgi.HatchFill, bgi.LightRed)
	for x, y, dx := 20, 240, 4; ; x += dx {
		if pc.Kbhit() {
			switch pc.Bioskey(bios.Read) {
			case bios.KeyUp:
				y -= 20
			case bios.KeyDown:
				y += 20
			case bios.KeyEsc:
				return
			}
		}
		if x < 20 || x > g.GetMaxX()-20 {
			dx = -dx
		}
		g.ClearDevice()
		g.FillEllipse(x, y, 20, 20)
		pc.Delay(16)
	}
}
