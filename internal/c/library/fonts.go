package library

import (
	"fmt"
	"io"
	"os"

	"bgisnake/bgi"
	"bgisnake/fonts"
	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/platform"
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
	for _, folder := range f.Folders {
		if path, exists := dosfile.Find(folder, font.FileName()+".CHR"); exists && !f.None {
			return path
		}
	}
	return ""
}

func setTextStyle(s *Session, r *request) {
	font := bgi.Font(r.args[0])
	if name := font.FileName(); name != "" && !s.noticed[name] {
		s.noticed[name] = true
		s.Screen.BGI.RegisterFont(font, s.loadFont(font))
	}
	s.Screen.BGI.SetTextStyle(font, bgi.Direction(r.args[1]), r.args[2])
}

func (s *Session) loadFont(font bgi.Font) *fonts.Stroked {
	if path := s.Fonts.File(font); path != "" {
		glyphs, err := readCHR(path)
		if err != nil {
			s.ended = fmt.Errorf("%s: %w", path, err)
		}
		return glyphs
	}
	compiler := bgi.TurboC2
	if s.Platform == platform.TurboCPP3 {
		compiler = bgi.TurboCPP3
	}
	glyphs := fonts.Hershey(font.FileName(), int(compiler))
	switch {
	case s.Fonts.None:
		s.notice("%s asks for a stroked font; like Turbo C without the font's file, it draws the 8x8 font", s.source.Path)
		return nil
	case glyphs == nil:
		s.notice("%s asks for a font that Turbo C 2.0 lacks, and so gets the 8x8 font; --compiler tc3 has it", s.source.Path)
	case font == bgi.SmallFont || font >= bgi.EuropeanFont:
		s.notice("%s uses the small, European or bold font, and gets a stand-in of the same measures; for Borland's own, give --fonts FOLDER", s.source.Path)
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

// shown returns a call's text, which is about to be on the screen.
func (s *Session) shown(r *request) string {
	if s.source.Chinese && !s.Screen.GBK && !s.noticed["GBK"] {
		s.noticed["GBK"] = true
		s.notice("%s has Chinese text, which DOS shows as two signs of code page 437 each; so does bgisnake", s.source.Path)
	}
	return r.text()
}
