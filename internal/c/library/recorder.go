package library

import (
	"image"

	"bgisnake/bgi"
	"bgisnake/internal/screen"
)

// recorderCalls come from a program in DOSBox, which draws on a screen of its own and reports what is there.
var recorderCalls = []call{
	def(plain, "void video_mode(int mode)", func(s *Session, r *request) {
		if !s.setVideoMode(r.args[0]) {
			s.refuse("the program has set video mode %02Xh, and the recorder reads only 80x25 text and VGAHI", r.args[0])
		}
	}),
	def(plain, "void video_plane(int plane, int first_row, const void *rows)", loadPlane),
	def(plain, "void video_palette(const void *levels)", func(s *Session, r *request) {
		for index := range min(len(r.data)/3, bgi.MaxColors+1) {
			rgb := r.data[3*index:]
			s.Screen.BGI.SetPalette(bgi.Color(index), bgi.EGAColor(index))
			s.Screen.BGI.SetRGBPalette(bgi.EGAColor(index), int(rgb[0]), int(rgb[1]), int(rgb[2]))
		}
	}),
	def(plain, "void video_cells(const void *cells)", func(s *Session, r *request) {
		if s.Screen.Mode() == screen.Text {
			s.Screen.Conio().PutText(image.Rectangle{Max: s.Screen.Size()}, r.data)
		}
	}),
	def(plain, "void video_cursor(int x, int y, int shown)", func(s *Session, r *request) {
		s.Screen.MoveCursor(image.Pt(r.args[0], r.args[1]))
		s.Screen.ShowCursor(r.args[2] != 0)
	}),
	// The recorder is about to write its file from the start again, and waits for this to be answered.
	def(plain, "void rewind(void)", func(s *Session, _ *request) {
		if file, ok := s.pipe.out.(Rewinder); ok {
			s.ended = file.Rewind()
		}
	}),
}

// A Rewinder is a connection through files, which the recorder keeps small by starting them afresh.
type Rewinder interface{ Rewind() error }

// loadPlane sets one bit of the colour of each pixel in some rows.
func loadPlane(s *Session, r *request) {
	const rowBytes = bgi.Width / 8
	plane, picture := r.args[0]&3, s.Screen.BGI.Image()
	for y, rows := max(r.args[1], 0), r.data; len(rows) >= rowBytes && y < bgi.Height; y, rows = y+1, rows[rowBytes:] {
		pixels := picture.Pix[y*bgi.Width:][:bgi.Width]
		for x := range pixels {
			pixels[x] = pixels[x]&^(1<<plane) | rows[x/8]>>(7-x%8)&1<<plane
		}
		s.Screen.LoadRow(y, pixels)
	}
}
