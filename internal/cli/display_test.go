package cli

import (
	"bytes"
	"testing"
	"time"

	"bgisnake/bgi"
	"bgisnake/internal/platform"
	"bgisnake/internal/screen"
)

func TestTheCursorBlinksOnlyWhereAskedFor(t *testing.T) {
	for _, blinkEnabled := range []bool{false, true} {
		d := &display{screen: screen.New(platform.TurboC2), screenBlinks: blinkEnabled}
		start := time.Unix(0, 0)
		for half, wantCursor := range []bool{false, blinkEnabled, false} {
			picture := d.picture(start.Add(time.Duration(half) * blinkTime))
			if hasCursor := bytes.IndexByte(picture.Pix, byte(bgi.LightGray)) >= 0; hasCursor != wantCursor {
				t.Errorf("blinking %v, half period %d: the cursor's showing is %v", blinkEnabled, half, hasCursor)
			}
		}
	}
}
