package cli

import (
	"testing"

	"bgisnake/internal/c/dos"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

func choose(t *testing.T, cc *compareCommand, path string) *compareCommand {
	t.Helper()
	if err := cc.chooseSides(path); err != nil {
		t.Fatal(err)
	}
	return cc
}

func TestTheLeaderDoesNotDependOnTheOrder(t *testing.T) {
	a, b := reference.Write(t, "a.c", "main() { puts(\"b\"); }"), reference.Write(t, "b.c", "main() { puts(\"a\"); }")
	first := choose(t, &compareCommand{with: []string{b}}, a).leader()
	second := choose(t, &compareCommand{with: []string{a}}, b).leader()
	if first.Path != second.Path {
		t.Errorf("%s leads in one order, and %s in the other", first.Path, second.Path)
	}
}

func TestAListingInDOSCanBeHeldAgainstItsOwnRun(t *testing.T) {
	for _, ownRun := range []bool{false, true} {
		cc := &compareCommand{ownRun: ownRun}
		cc.build.DOS = &dos.TurboC{}
		sides := choose(t, cc, reference.Snake()).sides
		if !sides[0].inDOS() || sides[1].inDOS() || sides[1].isPort() == ownRun || cc.game != recording.Board {
			t.Errorf("with --own-run %v, the sides are %s and %s", ownRun, sides[0].label, sides[1].label)
		}
	}
}
