package cli

import (
	"testing"
	"time"
)

func TestTimesAreRounded(t *testing.T) {
	for d, want := range map[time.Duration]string{
		59999 * time.Millisecond:  "60 s",
		1540 * time.Millisecond:   "1.5 s",
		999900 * time.Microsecond: "1 s",
		149750 * time.Microsecond: "150 ms",
		250 * time.Microsecond:    "0.25 ms",
		3 * time.Nanosecond:       "0 ms",
	} {
		if got := formatTime(d); got != want {
			t.Errorf("%v is %q, want %q", d, got, want)
		}
	}
}
