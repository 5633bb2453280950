package token

import (
	"fmt"
	"strings"
)

// A Pos is a place in a source. Lines and columns count from 1, and columns are bytes.
type Pos struct {
	File         string
	Line, Column int32
}

// String returns the place as FILE:LINE:COLUMN.
func (p Pos) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// IsInLibrary reports whether the place is in a header or a source of our own, whose name is in angle brackets.
func (p Pos) IsInLibrary() bool { return strings.HasPrefix(p.File, "<") }
