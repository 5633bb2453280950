package screen

import "image"

// Conio is the state of Borland's conio.h: a window of cells, and the colours to print in.
// Its places count from 1, within the window. It knows only of the modes that textmode has set, and of page 0.
type Conio struct {
	Attribute Attribute
	// Mode is the text mode that conio takes the screen to be in, as textmode numbers them.
	Mode int
	// ThroughBIOS is directvideo = 0. Without it conio writes to text mode's
	// memory, which graphics mode does not show.
	ThroughBIOS bool
	// NoScroll is _wscroll = 0: text that reaches the right edge starts the same row again.
	NoScroll bool

	screen     *Screen
	size       image.Point // that it takes the screen to have
	inGraphics bool        // it then goes through the BIOS
	window     image.Rectangle
}

// Conio returns the screen's conio.h.
func (s *Screen) Conio() *Conio { return &s.conio }

func (c *Conio) whole() image.Rectangle {
	if c.screen.windows {
		return c.screen.text.bounds()
	}
	return image.Rectangle{Max: c.size}
}

// Size returns the columns and rows that conio takes the screen to have.
func (c *Conio) Size() image.Point { return c.size }

// Reset takes the screen's mode and columns as they now are, and so many rows.
// It goes back to the whole screen and normal colours.
func (c *Conio) Reset(rows int) {
	c.size = image.Pt(c.screen.text.size.X, rows)
	c.inGraphics = c.screen.mode == Graphics
	c.window, c.Attribute = c.whole(), Normal
}

func (c *Conio) page() Page { return c.screen.Page(0) }

// memory returns the cells as conio addresses them, which is askew if it is wrong about the columns.
func (c *Conio) memory() grid {
	if c.screen.windows {
		return c.screen.shownCells()
	}
	return grid{c.screen.text.cells[:], c.size.X}
}

func (c *Conio) usesBIOS() bool { return c.ThroughBIOS || c.inGraphics }

func (c *Conio) setCell(at image.Point, cell Cell) {
	switch {
	case c.usesBIOS():
		c.page().SetCell(at, cell)
	case c.screen.mode == Text:
		*c.memory().at(at) = cell
		c.screen.changed = true
	}
}

// Area turns conio's four corners, which are on the screen and not in the window, into cells.
func (c *Conio) Area(left, top, right, bottom int) (area image.Rectangle, ok bool) {
	area = image.Rectangle{image.Pt(left-1, top-1), image.Pt(right, bottom)}
	return area, !area.Empty() && area.In(c.whole())
}

// Window returns the cells of the window.
func (c *Conio) Window() image.Rectangle { return c.window }

// SetWindow sets the window and puts the cursor in its corner. It ignores one that leaves the screen.
func (c *Conio) SetWindow(left, top, right, bottom int) {
	if area, ok := c.Area(left, top, right, bottom); ok {
		c.window = area
		c.page().MoveCursor(area.Min)
	}
}

// GotoXY moves the cursor. It ignores a place outside the window.
func (c *Conio) GotoXY(x, y int) {
	// Borland adds in bytes, so 257 is as good as 1.
	to := image.Pt(int(uint8(c.window.Min.X+x-1)), int(uint8(c.window.Min.Y+y-1)))
	if to.In(c.window) {
		c.page().MoveCursor(to)
	}
}

// Where returns the cursor's place.
func (c *Conio) Where() image.Point {
	return c.page().Cursor().Sub(c.window.Min).Add(image.Pt(1, 1))
}

// Clear blanks the window and puts the cursor in its corner.
func (c *Conio) Clear() {
	if c.screen.windows {
		c.screen.Clear()
		return
	}
	c.screen.CurrentPage().Scroll(c.window, 0, c.Attribute)
	c.page().MoveCursor(c.window.Min)
}

// ClearToEndOfLine blanks the cursor's row from the cursor on.
func (c *Conio) ClearToEndOfLine() {
	cursor := c.page().Cursor()
	c.screen.CurrentPage().Scroll(image.Rectangle{cursor, image.Pt(c.window.Max.X, cursor.Y+1)}, 0, c.Attribute)
}

// ShiftLines moves the window's rows from the cursor's on: up by 1 for delline, and down by -1 for insline.
func (c *Conio) ShiftLines(rows int) {
	area := c.window
	area.Min.Y = c.page().Cursor().Y
	c.scroll(area, rows)
}

func (c *Conio) scroll(area image.Rectangle, rows int) {
	switch {
	case c.usesBIOS():
		c.screen.CurrentPage().Scroll(area, rows, c.Attribute)
	case c.screen.mode == Text:
		c.memory().scroll(area, rows, c.Attribute)
		c.screen.changed = true
	}
}

// Print is cputs. A \n only moves down, and a tab is a glyph like any other.
func (c *Conio) Print(text []byte) {
	if c.screen.windows {
		c.screen.Print(text)
		return
	}
	at := c.page().Cursor()
	for _, char := range text {
		switch char {
		case '\a':
		case '\b':
			if at.X > c.window.Min.X {
				at.X--
			}
		case '\r':
			at.X = c.window.Min.X
		case '\n':
			at.Y++
		default:
			c.setCell(at, Cell{Char(char), c.Attribute})
			at.X++
		}
		if at.X >= c.window.Max.X {
			at.X = c.window.Min.X
			if !c.NoScroll {
				at.Y++
			}
		}
		if at.Y >= c.window.Max.Y {
			c.scroll(c.window, 1)
			at.Y--
		}
	}
	c.page().MoveCursor(at)
}

// GetText returns an area as video memory has it: a character and an attribute for each cell.
func (c *Conio) GetText(area image.Rectangle) (memory []byte) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			cell := c.memory().at(image.Pt(x, y))
			memory = append(memory, byte(cell.Char), byte(cell.Attribute))
		}
	}
	return memory
}

// PutText writes what [Conio.GetText] has returned to an area.
func (c *Conio) PutText(area image.Rectangle, memory []byte) {
	for i := 0; i < area.Dx()*area.Dy() && 2*i+1 < len(memory); i++ {
		at := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
		c.setCell(at, Cell{Char(memory[2*i]), Attribute(memory[2*i+1])})
	}
}
