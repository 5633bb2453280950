package screen

import "image"

const escape = 0x1b

// An ansiConsole is DOS's device CON, with the escapes that DOSBox 0.74 obeys. It drops any other,
// up to the first character that is no digit or semicolon. It always takes the screen for 80x25.
type ansiConsole struct {
	screen    *Screen
	state     ansiState
	arguments [10]uint8
	last      int // the argument that is being read

	attribute Attribute
	hasColors bool // an escape has set them; until then, cells keep their own
	saved     image.Point
	printed   byte // the last character
}

type ansiState int

const (
	inText ansiState = iota
	afterEscape
	inArguments
)

func (a *ansiConsole) write(char byte) {
	switch {
	case a.state == inText && char == escape:
		a.state = afterEscape
	case a.state == inText:
		a.print(char)
	case a.state == afterEscape && char == '[':
		a.state, a.last = inArguments, 0
		clear(a.arguments[:])
	case a.state == afterEscape:
		a.state = inText
	case '0' <= char && char <= '9':
		a.arguments[a.last] = 10*a.arguments[a.last] + char - '0'
	case char == ';':
		a.last = min(a.last+1, len(a.arguments)-1)
	default:
		a.obey(char)
		a.state = inText
	}
}

func (a *ansiConsole) print(char byte) {
	if char == '\n' && a.printed != '\r' {
		a.print('\r')
	}
	a.printed = char
	if a.hasColors {
		a.screen.CurrentPage().Teletype(char, a.attribute, false)
	} else {
		a.screen.CurrentPage().Teletype(char, white, true)
	}
}

func (a *ansiConsole) obey(command byte) {
	page := a.screen.CurrentPage()
	at := page.Cursor()
	first, second := max(int(a.arguments[0]), 1), max(int(a.arguments[1]), 1)
	switch command {
	case 'H', 'f':
		at = image.Pt(min(second, columns)-1, min(first, textRows)-1)
	case 'A':
		at.Y = max(at.Y-first, 0)
	case 'B':
		at.Y = min(at.Y+first, textRows-1)
	case 'C':
		at.X = min(at.X+first, columns-1)
	case 'D':
		at.X = max(at.X-first, 0)
	case 's':
		a.saved = at
	case 'u':
		at = a.saved
	case 'J': // whatever part of the screen it asks for
		page.Scroll(a.screen.text.bounds(), 0, a.attribute)
		at = image.Point{}
	case 'K':
		page.Repeat(' ', a.attribute, false, columns-at.X)
	case 'M':
		page.Scroll(image.Rectangle{image.Pt(0, at.Y), image.Pt(columns, textRows)}, first, a.attribute)
	case 'm':
		for _, rendition := range a.arguments[:a.last+1] {
			a.setRendition(rendition)
		}
	}
	page.MoveCursor(at)
}

// The graphic renditions.
const (
	ansiNormal     = 0
	ansiBold       = 1
	ansiBlink      = 5
	ansiReverse    = 7
	ansiBlackInk   = 30
	ansiBlackPaper = 40
)

// ansiColors are the PC's colours in ANSI's order.
var ansiColors = [...]Attribute{0, 4, 2, 6, 1, 5, 3, 7}

func (a *ansiConsole) setRendition(rendition uint8) {
	const inkBits, paperBits, brightBit = 0x07, 0x70, 0x08
	isColorFrom := func(black uint8) bool { return black <= rendition && int(rendition-black) < len(ansiColors) }
	a.hasColors = rendition != ansiNormal
	switch {
	case rendition == ansiNormal:
		a.attribute = Normal
	case rendition == ansiBold:
		a.attribute |= brightBit
	case rendition == ansiBlink:
		a.attribute |= blinking
	case rendition == ansiReverse: // black on grey, whatever the colours were
		a.attribute = paperBits
	case isColorFrom(ansiBlackInk):
		a.attribute = a.attribute&^inkBits | ansiColors[rendition-ansiBlackInk]
	case isColorFrom(ansiBlackPaper):
		a.attribute = a.attribute&^paperBits | ansiColors[rendition-ansiBlackPaper]<<4
	}
}
