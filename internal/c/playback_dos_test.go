//go:build dos

package c_test

import (
	"os"
	"testing"

	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/c/dos"
	"bgisnake/internal/machine"
)

func TestRandomGamesPlayBackInDOS(t *testing.T) {
	folder := os.Getenv("BGISNAKE_TC2")
	if folder == "" {
		t.Skip("give make test-dos the compiler's folder as TC2=FOLDER")
	}
	tc, err := dos.Find(folder)
	if err != nil {
		t.Fatal(err)
	}
	path := dosFamily.source(t, 30, machine.SpinningPolls)
	builtIn, inDOS := ctest.Build(t, path, c.Options{}), ctest.Build(t, path, c.Options{DOS: tc})
	checkPlayback(t, builtIn, inDOS, 12, machine.SpinningPolls)
}
