package source

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"bgisnake/internal/textfile"
)

// Complaint returns a message about a location, with that line of the user's file below it.
func (p *Program) Complaint(location Location, message string) string {
	complaint := p.Name(location) + ": " + message
	if text, ok := p.usersLine(location); ok {
		complaint += fmt.Sprintf("\n\t%.160s", strings.TrimSpace(p.Parts[location.Part].readable(text)))
	}
	return complaint
}

// ComplaintAt returns FILE:LINE:COLUMN: message, then that line of the user's file, then a caret under the column.
//
// byteColumn counts from 1, in the line as [Program.Units] has it. As with gcc, COLUMN counts what a
// terminal shows: a tab goes to the next multiple of 8, and a wide character is two.
func (p *Program) ComplaintAt(location Location, byteColumn int, message string) string {
	text, ok := p.usersLine(location)
	if !ok || byteColumn < 1 {
		return p.Complaint(location, message)
	}
	part := p.Parts[location.Part]
	before := text[:p.textOffset(location, text, byteColumn)]
	column := len(cells(part.readable(before)))
	shown, caret := excerpt(cells(part.readable(text)), column)
	return fmt.Sprintf("%s:%d: %s\n\t%s\n\t%*s^", p.Name(location), column+1, message, shown, caret, "")
}

func (p *Program) usersLine(location Location) (text string, ok bool) {
	if location.Line < 1 {
		return "", false
	}
	number := 1
	for text := range strings.SplitSeq(p.Parts[location.Part].Content, "\n") {
		if number == location.Line {
			return text, true
		}
		number++
	}
	return "", false
}

// textOffset returns where in the user's line a byte of a unit's line comes from.
func (p *Program) textOffset(location Location, text string, byteColumn int) int {
	l := line{text: text}
	i := slices.IndexFunc(p.lines, func(l line) bool { return l.location == location && l.text == text })
	if i >= 0 {
		l = p.lines[i]
	}
	column := 1
	for offset := range l.bytes(p.mendedFlaws()) {
		if column == byteColumn {
			return offset
		}
		column++
	}
	return len(text)
}

// cells returns what a terminal shows of a line, a column at a time. The right half of a wide character is "".
func cells(text string) (cells []string) {
	const tabStop = 8
	for _, r := range text {
		shown := textfile.Printable(string(r))
		kind := width.LookupRune(r).Kind()
		switch {
		case r == '\t':
			cells = append(cells, slices.Repeat([]string{" "}, tabStop-len(cells)%tabStop)...)
		case shown != string(r):
			cells = append(cells, strings.Split(shown, "")...)
		case unicode.Is(unicode.Mn, r): // an accent that has no column of its own
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			cells = append(cells, shown, "")
		default:
			cells = append(cells, shown)
		}
	}
	return cells
}

// excerpt returns a line without its indent, or what is near a column of a long one, and where the column is in that.
func excerpt(cells []string, column int) (shown string, caret int) {
	const longest, ellipsis = 100, "..."
	column = min(column, len(cells))
	start := 0
	for start < column && cells[start] == " " {
		start++
	}
	if len(cells)-start > longest && column-start > longest/2 {
		shown = ellipsis
		start = column - longest/2
		if cells[start] == "" {
			start++
		}
	}
	caret = len(shown) + column - start
	end := min(start+longest, len(cells))
	shown += strings.Join(cells[start:end], "")
	if end < len(cells) {
		shown += ellipsis
	}
	return strings.TrimRight(shown, " "), caret
}
