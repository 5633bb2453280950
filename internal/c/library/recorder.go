package library

import (
	"slices"

	"bgisnake/bgi"
	"bgisnake/internal/screen"
)

// recorderCalls come from a program in DOSBox, which draws on a screen of its own and reports what is seen there.
var recorderCalls = []*call{
	def(5, plain, "void video_mode(int mode, int lines)", (*server).loadMode),
	def(6, plain, "void video_plane(int plane, int first_row, const void *rows)", (*server).loadPlane),
	def(7, plain, "void video_palette(int bright_paper, const void *levels)", (*server).loadColors),
	def(8, plain, "void video_cells(const void *cells)", (*server).loadCells),
	def(9, plain, "void video_cursor(int cell, int first_line, int last_line)", (*server).loadCursor),
	def(180, plain, "void video_font(int height, const void *glyphs)", (*server).loadFont32),
	def(10, plain, "void rewind(void)", (*Session).rewind),
}

func (s *server) loadMode(mode screen.VideoMode, lines int) {
	kind, exists := mode.Kind()
	if !exists {
		s.refuse("the program has set %s, which the recorder cannot read", videoModeName(mode))
		return
	}
	if kind == screen.Text && slices.Contains(textLines[:], lines) {
		s.Screen.SelectTextLines(lines)
	}
	s.setVideoMode(mode)
}

func (s *server) loadPlane(plane, firstRow int, rows input) {
	const planes = 4
	s.Screen.LoadPlane(plane&(planes-1), firstRow, rows.bytes(maxData))
}

func (s *server) loadColors(brightPaper bool, levels input) {
	data := levels.bytes(len(screen.Levels{}) * len(bgi.Palette{}))
	for index := range len(data) / len(screen.Levels{}) {
		s.Screen.SetPalette(bgi.Color(index), bgi.EGAColor(index))
	}
	s.setDACEntries(0, data)
	s.Screen.SetAttributesBlink(!brightPaper)
}

func (s *server) loadCells(cells input) {
	s.Screen.WriteTextMemory(0, cells.bytes(screen.TextMemorySize))
}

func (s *server) loadCursor(cell uint16, firstLine, lastLine byte) {
	s.Screen.SetCursorAddress(cell)
	s.Screen.SetCursorLines(screen.CursorShape{First: firstLine, Last: lastLine})
}

// loadFont32 takes the glyphs as the card keeps them, with 32 lines for each.
func (s *server) loadFont32(height int, glyphs input) {
	if height < screen.MinGlyphHeight || height > screen.MaxGlyphHeight {
		s.refuse("the program has set a font of %d lines, which the recorder cannot read", height)
		return
	}
	s.Screen.LoadFont(0, glyphs.bytes(maxData), screen.MaxGlyphHeight)
	s.Screen.SetGlyphHeight(height)
}

// A Rewinder is a connection through files, which the recorder keeps small by starting them afresh.
type Rewinder interface{ Rewind() error }

// rewind is for a recorder that is about to write its file from the start again, and waits for the answer.
func (s *Session) rewind() {
	if file, ok := s.pipe.out.(Rewinder); ok {
		s.ended = file.Rewind()
	}
}
