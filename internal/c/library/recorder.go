package library

import (
	"image"

	"bgisnake/bgi"
	"bgisnake/internal/screen"
)

// recorderCalls come from a program in DOSBox, which draws on a screen of its own and reports what is there.
var recorderCalls = []*call{
	def(5, plain, "void video_mode(int mode)", (*server).loadMode),
	def(6, plain, "void video_plane(int plane, int first_row, const void *rows)", (*server).loadPlane),
	def(7, plain, "void video_palette(const void *levels)", loadPalette),
	def(8, plain, "void video_cells(const void *cells)", (*server).loadCells),
	def(9, plain, "void video_cursor(int x, int y, int shown)", (*server).loadCursor),
	def(10, plain, "void rewind(void)", (*Session).rewind),
}

func (s *server) loadMode(mode int) {
	if !s.setVideoMode(mode) {
		s.refuse("the program has set video mode %02Xh, and the recorder reads only 80x25 text and VGAHI", mode)
	}
}

// loadPlane sets one bit of the colour of each pixel in some rows.
func (s *server) loadPlane(plane, firstRow int, rows input) {
	const planes, rowBytes = 4, bgi.Width / 8
	plane &= planes - 1
	picture := s.Screen.BGI.Image()
	data := rows.bytes(maxData)
	for y := max(firstRow, 0); len(data) >= rowBytes && y < bgi.Height; y++ {
		pixels := picture.Pix[y*bgi.Width:][:bgi.Width]
		for x := range pixels {
			bit := data[x/8] >> (7 - x%8) & 1
			pixels[x] = pixels[x]&^(1<<plane) | bit<<plane
		}
		s.Screen.LoadRow(y, pixels)
		data = data[rowBytes:]
	}
}

func loadPalette(g *bgi.Screen, levels input) {
	data := levels.bytes(3 * len(bgi.Palette{}))
	for index := range len(data) / 3 {
		rgb := data[3*index:]
		g.SetPalette(bgi.Color(index), bgi.EGAColor(index))
		g.SetRGBPalette(bgi.EGAColor(index), int(rgb[0]), int(rgb[1]), int(rgb[2]))
	}
}

func (s *server) loadCells(cells input) {
	if s.Screen.Mode() == screen.Text {
		s.Screen.Conio().PutText(image.Rectangle{Max: s.Screen.Size()}, cells.bytes(maxData))
	}
}

func (s *server) loadCursor(x, y int, shown bool) {
	s.Screen.MoveCursor(image.Pt(x, y))
	s.Screen.ShowCursor(shown)
}

// A Rewinder is a connection through files, which the recorder keeps small by starting them afresh.
type Rewinder interface{ Rewind() error }

// rewind is for a recorder that is about to write its file from the start again, and waits for the answer.
func (s *Session) rewind() {
	if file, ok := s.pipe.out.(Rewinder); ok {
		s.ended = file.Rewind()
	}
}
