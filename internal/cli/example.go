package cli

import (
	"os"
	"path/filepath"
)

// exampleSnake returns the place of our own snake in C. An archive has it beside the program, and so
// has a checkout, but the user may be in another folder.
func exampleSnake() string {
	path := filepath.Join("docs", "examples", "snake.c")
	program, err := os.Executable()
	if err != nil || isFile(path) {
		return path
	}
	besideProgram := filepath.Join(filepath.Dir(program), path)
	if isFile(besideProgram) {
		return besideProgram
	}
	return path
}
