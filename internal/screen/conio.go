package screen

import "image"

// Conio is the state of Borland's conio.h: a window of cells, and the colours to print in.
// Its places count from 1, within the window. It always takes the screen for 80x25.
type Conio struct {
	Attribute Attribute
	// ThroughBIOS is directvideo = 0. Without it conio writes to text mode's
	// memory, which graphics mode does not show.
	ThroughBIOS bool
	// NoScroll is _wscroll = 0: text that reaches the right edge starts the same row again.
	NoScroll bool

	screen *Screen
	window image.Rectangle
}

// Conio returns the screen's conio.h.
func (s *Screen) Conio() *Conio { return &s.conio }

func (c *Conio) whole() image.Rectangle {
	if c.screen.windows {
		return c.screen.text.bounds()
	}
	return image.Rect(0, 0, columns, textRows)
}

// Reset goes back to the whole screen and normal colours.
func (c *Conio) Reset() { c.window, c.Attribute = c.whole(), Normal }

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
		c.screen.MoveCursor(area.Min)
	}
}

// GotoXY moves the cursor. It ignores a place outside the window.
func (c *Conio) GotoXY(x, y int) {
	// Borland adds in bytes, so 257 is as good as 1.
	if to := image.Pt(int(uint8(c.window.Min.X+x-1)), int(uint8(c.window.Min.Y+y-1))); to.In(c.window) {
		c.screen.MoveCursor(to)
	}
}

// Where returns the cursor's place.
func (c *Conio) Where() image.Point {
	return c.screen.text.cursor.Sub(c.window.Min).Add(image.Pt(1, 1))
}

// Clear blanks the window and puts the cursor in its corner.
func (c *Conio) Clear() {
	if c.screen.windows {
		c.screen.Clear()
		return
	}
	c.screen.Scroll(c.window, 0, c.Attribute)
	c.screen.MoveCursor(c.window.Min)
}

// ClearToEndOfLine blanks the cursor's row from the cursor on.
func (c *Conio) ClearToEndOfLine() {
	cursor := c.screen.text.cursor
	c.screen.Scroll(image.Rectangle{cursor, image.Pt(c.window.Max.X, cursor.Y+1)}, 0, c.Attribute)
}

// ShiftLines moves the window's rows from the cursor's on: up by 1 for delline, and down by -1 for insline.
func (c *Conio) ShiftLines(rows int) {
	area := c.window
	area.Min.Y = c.screen.text.cursor.Y
	c.scroll(area, rows)
}

func (c *Conio) visible() bool { return c.screen.mode == Text || c.ThroughBIOS }

func (c *Conio) scroll(area image.Rectangle, rows int) {
	if c.visible() {
		c.screen.Scroll(area, rows, c.Attribute)
	}
}

// Print is cputs. A \n only moves down, and a tab is a glyph like any other.
func (c *Conio) Print(text []byte) {
	if c.screen.windows {
		c.screen.Print(text)
		return
	}
	at := c.screen.text.cursor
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
			if c.visible() {
				c.screen.SetCell(at, Cell{Char(char), c.Attribute})
			}
			at.X++
		}
		if at.X >= c.window.Max.X {
			if at.X = c.window.Min.X; !c.NoScroll {
				at.Y++
			}
		}
		if at.Y >= c.window.Max.Y {
			c.scroll(c.window, 1)
			at.Y--
		}
	}
	c.screen.MoveCursor(at)
}

// GetText returns an area as video memory has it: a character and an attribute for each cell.
func (c *Conio) GetText(area image.Rectangle) (memory []byte) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			cell := c.screen.Cell(image.Pt(x, y))
			memory = append(memory, byte(cell.Char), byte(cell.Attribute))
		}
	}
	return memory
}

// PutText writes what [Conio.GetText] has returned to an area.
func (c *Conio) PutText(area image.Rectangle, memory []byte) {
	for i := 0; i < area.Dx()*area.Dy() && 2*i+1 < len(memory) && c.visible(); i++ {
		c.screen.SetCell(area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())), Cell{Char(memory[2*i]), Attribute(memory[2*i+1])})
	}
}
