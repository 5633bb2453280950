// Pong is a port of c/pong.c. Its test holds the two against each other.
package main

import (
	"log"
	"strconv"

	"bgisnake/bgi"
	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/fonts"
)

func main() {
	if err := window.Run(window.Options{Title: "pong"}, pong); err != nil {
		log.Fatal(err)
	}
}

func pong(g *bgi.Screen, pc *bios.BIOS) {
	g.RegisterFont(bgi.TriplexFont, fonts.Hershey("TRIP", 2))
	key, bat, x, y, dx, dy, hits := bios.NoKey, 240, 320, 100+pc.Random(280), 8, 4, 0
	for key != bios.KeyEsc && x > 0 {
		key = bios.NoKey
		if pc.Kbhit() {
			key = pc.Bioskey(bios.Read)
		}
		switch key {
		case bios.KeyUp:
			bat -= 30
		case bios.KeyDown:
			bat += 30
		}
		x, y = x+dx, y+dy
		if y < 10 || y > 470 {
			dy = -dy
		}
		if x > 630 || x == 32 && max(y-bat, bat-y) <= 50 {
			dx, dy = -dx, pc.Random(13)-6
			if dx > 0 {
				hits++
			}
			pc.Sound(440)
		}
		g.ClearDevice()
		g.Bar(16, bat-50, 24, bat+50)
		g.FillEllipse(x, y, 8, 8)
		g.SetTextStyle(bgi.TriplexFont, bgi.HorizDir, 6)
		g.OutTextXY(300, 0, strconv.Itoa(hits))
		pc.Delay(30)
		pc.NoSound()
	}
}
