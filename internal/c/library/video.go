package library

import (
	"image"

	"bgisnake/bgi"
	"bgisnake/internal/machine"
	"bgisnake/internal/screen"
)

// The services of the video BIOS.
const (
	videoSetMode     = 0x00
	videoShapeCursor = 0x01
	videoMoveCursor  = 0x02
	videoGetCursor   = 0x03
	videoSetPage     = 0x05
	videoScrollUp    = 0x06
	videoScrollDown  = 0x07
	videoReadCell    = 0x08
	videoWriteCells  = 0x09
	videoWriteChars  = 0x0a
	videoSetBorder   = 0x0b
	videoWritePixel  = 0x0c
	videoReadPixel   = 0x0d
	videoTeletype    = 0x0e
	videoGetMode     = 0x0f
)

func (s *server) serveVideo(r *machine.Registers) (served bool) {
	const hiddenCursor, usualCursor = 0x20, 0x0607
	display := s.Screen
	cursor, _ := display.Cursor()
	switch high(r.AX) {
	case videoSetMode:
		return s.setVideoMode(low(r.AX))
	case videoShapeCursor:
		firstLine, lastLine := high(r.CX), low(r.CX)
		display.ShowCursor(firstLine&hiddenCursor == 0 && firstLine <= lastLine)
	case videoMoveCursor:
		display.MoveCursor(cellAt(r.DX))
	case videoGetCursor:
		r.CX, r.DX = usualCursor, pair(cursor.Y, cursor.X)
	case videoSetPage:
		return low(r.AX) == 0
	case videoScrollUp:
		s.scroll(r, low(r.AX))
	case videoScrollDown:
		s.scroll(r, -low(r.AX))
	case videoReadCell:
		cell := display.Cell(cursor)
		r.AX = pair(int(cell.Attribute), int(cell.Char))
	case videoWriteCells, videoWriteChars:
		s.writeCells(r, cursor)
	case videoSetBorder: // which is not in the picture
	case videoWritePixel, videoReadPixel:
		s.biosPixel(r)
	case videoTeletype:
		display.Teletype(byte(r.AX), screen.Attribute(low(r.BX)))
	case videoGetMode:
		r.AX = pair(display.Size().X, s.videoMode())
		r.BX = pair(0, low(r.BX)) // the page
	default:
		return false
	}
	return true
}

// cellAt returns the cell whose row and column a register has.
func cellAt(register uint16) image.Point { return image.Pt(low(register), high(register)) }

func (s *server) videoMode() int {
	if s.Screen.Mode() == screen.Graphics {
		return vgaGraphics
	}
	return colorText
}

func (s *server) setVideoMode(mode int) (served bool) {
	switch mode {
	case greyText, colorText:
		s.enterTextMode()
	case vgaGraphics:
		s.enterGraphics(bgi.VGA, bgi.VGAHi)
	default:
		return false
	}
	return true
}

func (s *server) scroll(r *machine.Registers, rows int) {
	area := image.Rectangle{Min: cellAt(r.CX), Max: cellAt(r.DX).Add(image.Pt(1, 1))}
	s.Screen.Scroll(area, rows, screen.Attribute(high(r.BX)))
}

func (s *server) writeCells(r *machine.Registers, from image.Point) {
	keepsColors := high(r.AX) == videoWriteChars && s.Screen.Mode() == screen.Text
	for i := range int(r.CX) {
		at := s.cellAfter(from, i)
		cell := screen.Cell{Char: screen.Char(low(r.AX)), Attribute: screen.Attribute(low(r.BX))}
		if keepsColors {
			cell.Attribute = s.Screen.Cell(at).Attribute
		}
		s.Screen.SetCell(at, cell)
	}
}

// cellAfter returns the cell that comes so many after another in reading order.
func (s *server) cellAfter(from image.Point, count int) image.Point {
	columns := s.Screen.Size().X
	return image.Pt((from.X+count)%columns, from.Y+(from.X+count)/columns)
}

// biosPixel writes or reads a pixel, past BGI's viewport.
func (s *server) biosPixel(r *machine.Registers) {
	const invert = 0x80
	picture, at := s.Screen.BGI.Image(), image.Pt(int(r.CX), int(r.DX))
	if s.Screen.Mode() != screen.Graphics || !at.In(picture.Rect) {
		return
	}
	row := picture.Pix[at.Y*picture.Stride:]
	switch color := byte(r.AX) & bgi.MaxColors; {
	case high(r.AX) == videoReadPixel:
		r.AX = pair(videoReadPixel, int(row[at.X]))
	case r.AX&invert != 0:
		row[at.X] ^= color
	default:
		row[at.X] = color
	}
	s.Screen.LoadRow(at.Y, row)
}
