package library

import (
	"cmp"
	"fmt"
	"image"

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
	videoColors      = 0x10
	videoFonts       = 0x11
	videoOptions     = 0x12
	videoWriteString = 0x13
	videoGetDisplay  = 0x1a
)

func (s *server) serveVideo(r *cpu) (served bool) {
	const colorVGA = 0x08
	display, page := s.Screen, s.pageInBH(r)
	switch high(r.AX) {
	case videoSetMode:
		mode := screen.VideoMode(r.AX)
		if !s.setVideoMode(mode) {
			s.refuse("bgisnake lacks %s", videoModeName(mode))
		}
	case videoShapeCursor:
		display.ShapeCursor(screen.CursorShape{First: byte(high(r.CX)), Last: byte(r.CX)})
	case videoMoveCursor:
		page.MoveCursor(cellAt(r.DX))
	case videoGetCursor:
		shape, cursor := display.CursorShape(), page.Cursor()
		r.CX, r.DX = pair(int(shape.First), int(shape.Last)), pair(cursor.Y, cursor.X)
	case videoSetPage:
		display.ShowPage(low(r.AX))
	case videoScrollUp:
		s.scroll(r, low(r.AX))
	case videoScrollDown:
		s.scroll(r, -low(r.AX))
	case videoReadCell:
		cell := page.Cell(page.Cursor())
		r.AX = pair(int(cell.Attribute), int(cell.Char))
	case videoWriteCells, videoWriteChars:
		page.Repeat(byte(r.AX), screen.Attribute(r.BX), high(r.AX) == videoWriteChars, int(r.CX))
	case videoSetBorder:
		s.setCGAColors(r)
	case videoWritePixel, videoReadPixel:
		s.biosPixel(r, page)
	case videoTeletype:
		display.Teletype(byte(r.AX), screen.Attribute(r.BX))
	case videoGetMode:
		r.AX = pair(display.Size().X, int(display.VideoMode()))
		r.BX = pair(display.CurrentPage().Number(), low(r.BX))
	case videoColors:
		return s.serveColors(r)
	case videoFonts:
		return s.serveFonts(r)
	case videoOptions:
		return s.serveVideoOptions(r)
	case videoWriteString:
		return writeString(r, page)
	case videoGetDisplay:
		if low(r.AX) != 0 {
			return false
		}
		r.AX, r.BX = videoGetDisplay, colorVGA
	default:
		return false
	}
	return true
}

// pageInBH takes a number that no page has for 0. Programs leave BH unset, and had the luck to find 0 there.
func (s *server) pageInBH(r *cpu) screen.Page {
	page := s.Screen.Page(high(r.BX))
	if page.Number() != high(r.BX) {
		return s.Screen.Page(0)
	}
	return page
}

// cellAt returns the cell whose row and column a register has.
func cellAt(register uint16) image.Point { return image.Pt(low(register), high(register)) }

const monochromeText = 7

var lackingModes = map[screen.VideoMode]string{
	0x04:           "CGA at 320x200",
	0x05:           "CGA at 320x200",
	0x06:           "CGA at 640x200",
	monochromeText: "monochrome text",
	0x0d:           "320x200 in 16 colours",
	0x0f:           "monochrome at 640x350",
	0x11:           "640x480 in 2 colours",
	0x13:           "320x200 in 256 colours",
}

func videoModeName(mode screen.VideoMode) string {
	mode &^= screen.KeepsMemory
	return fmt.Sprintf("video mode %02Xh (%s)", mode, cmp.Or(lackingModes[mode], "Super VGA"))
}

// isNoMode reports whether no mode of the card's has a number. The BIOS then does nothing.
func isNoMode(mode screen.VideoMode) bool {
	mode &^= screen.KeepsMemory
	return 0x08 <= mode && mode <= 0x0c || 0x14 <= mode && mode <= 0x53
}

func (s *server) setVideoMode(mode screen.VideoMode) (served bool) {
	kind, exists := mode.Kind()
	if !exists {
		return isNoMode(mode)
	}
	if s.Screen.Mode() == screen.Graphics && kind == screen.Text {
		s.FlushPicture()
	}
	s.Screen.SetVideoMode(mode)
	s.card = resetCard
	s.mouse.FollowMode()
	return true
}

func (s *server) scroll(r *cpu, rows int) {
	area := image.Rectangle{Min: cellAt(r.CX), Max: cellAt(r.DX).Add(image.Pt(1, 1))}
	s.Screen.CurrentPage().Scroll(area, rows, screen.Attribute(high(r.BX)))
}

// biosPixel writes or reads a pixel, past BGI's viewport.
func (s *server) biosPixel(r *cpu, page screen.Page) {
	at := image.Pt(int(r.CX), int(r.DX))
	switch {
	case s.Screen.Mode() != screen.Graphics:
	case high(r.AX) == videoReadPixel:
		r.setAL(byte(page.Pixel(at)))
	default:
		page.SetPixel(at, byte(r.AX))
	}
}

// writeString prints CX characters from ES:BP on, at the cell in DX.
func writeString(r *cpu, page screen.Page) (served bool) {
	const movesCursor, hasAttributes, atCursor = 1, 2, 0xff
	if r.extra == nil {
		return false
	}
	before := page.Cursor()
	if high(r.DX) != atCursor {
		page.MoveCursor(cellAt(r.DX))
	}
	size := 1
	if r.AX&hasAttributes != 0 {
		size = 2
	}
	attribute := screen.Attribute(r.BX)
	for text := r.extra.at(r.extra.BP).bytes(size * int(r.CX)); len(text) >= size; text = text[size:] {
		if size == 2 {
			attribute = screen.Attribute(text[1])
		}
		page.Teletype(text[0], attribute, false)
	}
	if r.AX&movesCursor == 0 {
		page.MoveCursor(before)
	}
	return true
}

// textLines are the heights of text mode, as the BIOS numbers them.
var textLines = [...]int{200, 350, 400}

// serveVideoOptions has the services that BL picks.
func (s *server) serveVideoOptions(r *cpu) (served bool) {
	const getEGAInfo, selectPrintScreen, selectLines = 0x10, 0x20, 0x30
	const colorWith256KB, enhancedDisplay = 0x0003, 0x0009
	switch low(r.BX) {
	case getEGAInfo:
		r.BX, r.CX = colorWith256KB, enhancedDisplay
	case selectPrintScreen: // there is no printer
	case selectLines:
		if low(r.AX) >= len(textLines) {
			r.setAL(0)
			break
		}
		s.Screen.SelectTextLines(textLines[low(r.AX)])
		r.setAL(videoOptions)
	default:
		return false
	}
	return true
}
