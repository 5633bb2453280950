//go:build !linux

package native

import (
	"errors"
	"os"
)

func rulesFor(string) (*os.File, error) { return nil, errors.New("only Linux has Landlock") }
