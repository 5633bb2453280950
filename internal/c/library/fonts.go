package library

import (
	"fmt"
	"io"
	"os"

	"bgisnake/bgi"
	"bgisnake/fonts"
	"bgisnake/internal/c/dosfile"
)

// Fonts say where a program's stroked fonts come from. The zero value gives it the embedded ones.
type Fonts struct {
	// None is as when the fonts' files are missing.
	None bool
	// Folders are searched for .CHR files, which come before the embedded fonts.
	Folders []string
}

// File returns the .CHR file of a font, or "".
func (f Fonts) File(font bgi.Font) string {
	if f.None {
		return ""
	}
	for _, folder := range f.Folders {
		if path, exists := dosfile.Find(folder, font.FileName()+".CHR"); exists {
			return path
		}
	}
	return ""
}

func (s *server) setTextStyle(font bgi.Font, direction bgi.Direction, size int) {
	isStroked := font.FileName() != ""
	if isStroked && !s.loadedFonts[font] {
		s.loadedFonts[font] = true
		s.Screen.BGI.RegisterFont(font, s.loadFont(font))
	}
	s.Screen.BGI.SetTextStyle(font, direction, size)
}

func (s *server) loadFont(font bgi.Font) *fonts.Stroked {
	path := s.Fonts.File(font)
	if path != "" {
		glyphs, err := readCHR(path)
		if err != nil {
			s.ended = fmt.Errorf("%s: %w", path, err)
		}
		return glyphs
	}
	glyphs := fonts.Hershey(font.FileName(), int(s.compiler()))
	switch {
	case s.Fonts.None:
		s.notice("asks for a stroked font; like Turbo C without the font's file, it draws the 8x8 font")
		return nil
	case glyphs == nil:
		s.notice("asks for a font that Turbo C 2.0 lacks, and so gets the 8x8 font; --compiler tc3 has it")
	case font == bgi.SmallFont || font >= bgi.EuropeanFont:
		s.notice("uses the small, European or bold font, and gets a stand-in of the same measures; " +
			"for Borland's own, give --fonts FOLDER")
	}
	return glyphs
}

func readCHR(path string) (*fonts.Stroked, error) {
	const largest = 128 << 10 // offsets within a font have 16 bits
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, largest))
	if err != nil {
		return nil, err
	}
	return fonts.ParseCHR(content)
}

// noticeChinese is called when some of the program's text is about to be on the screen.
func (s *server) noticeChinese() {
	if s.source.Chinese && !s.Screen.GBK {
		s.notice("has Chinese text, which DOS shows as two signs of code page 437 each; so does bgisnake")
	}
}
