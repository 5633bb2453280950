package replay_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"bgisnake/bgi"
	"bgisnake/bgi/replay"
	"bgisnake/bios"
)

func ExampleRun() {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	keys := filepath.Join(dir, "my.keys")
	os.WriteFile(keys, []byte("2 esc\n"), 0o600)

	result, err := replay.Run(keys, func(g *bgi.Screen, pc *bios.BIOS) {
		for !pc.Kbhit() {
			g.PutPixel(pc.Random(640), 0, bgi.Yellow)
			pc.Delay(100)
		}
	})
	fmt.Println(strings.Count(result.Frames, "\n"), "frames", result.Picture.ColorIndexAt(346, 0), err)
	// Output: 3 frames 14 <nil>
}
