package cli

import (
	"errors"
	"strings"
	"testing"

	"bgisnake/internal/c"
	"bgisnake/internal/c/dos"
	"bgisnake/internal/c/source"
)

// The other cases need no Turbo C, and are among the tests of the whole program.
func TestTheOwnRunAgainstDOSDoesNotFallBack(t *testing.T) {
	refusal := errors.New("a.c:1: no")
	var cc compareCommand
	cc.build.DOS = &dos.TurboC{}
	cc.sides[0].builder = &builder{options: cc.build.Options}
	cc.sides[1].builder = &builder{options: c.Options{Compiler: &cc.build.DOS.Platform}, refusal: refusal}
	cc.sides[1].builder.Program = &source.Program{}
	if err := cc.checkFallback(); !errors.Is(err, refusal) || !strings.HasSuffix(err.Error(), "--as-is") {
		t.Errorf("got %v", err)
	}
}
