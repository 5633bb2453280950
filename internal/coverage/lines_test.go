package coverage

import (
	"fmt"
	"testing"
)

func TestAGapSpansLinesWithoutCodeAndTheLargestComesFirst(t *testing.T) {
	lines := Lines{1: false, 2: true, 4: false, 9: false, 10: true, 11: false, 20: true}
	if got := fmt.Sprint(lines.Reached(), lines.Gaps()); got != "3 [4-9 1 11]" {
		t.Errorf("got %s", got)
	}
}
