package fonts

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

// A Stroked is a font of lines, which BGI draws at any size.
// Its y points up from the baseline, and its unit is a pixel at size 4.
type Stroked struct {
	Ascent, Descent int // Descent is negative
	Glyphs          [256]Glyph
}

// A Glyph is one character of a stroked font. One that the font lacks is the zero value.
type Glyph struct {
	Width int
	// Path is the way of the pen from (0, 0). The next character starts at its last point.
	Path []Stroke
}

// A Stroke takes the pen to a point, drawing or not.
type Stroke struct {
	X, Y int8
	Draw bool
}

// ParseCHR reads the content of one of Borland's .CHR files.
func ParseCHR(file []byte) (*Stroked, error) {
	const headerSize, signature = 16, '+'
	_, prefix, found := bytes.Cut(file, []byte{0x1a})
	if !bytes.HasPrefix(file, []byte("PK\b\b")) || !found || len(prefix) < 2 {
		return nil, errors.New("it is not a BGI font")
	}
	data := file[min(int(binary.LittleEndian.Uint16(prefix)), len(file)):]
	if len(data) < headerSize || data[0] != signature {
		return nil, errors.New("it has no table of strokes")
	}
	count, first := int(binary.LittleEndian.Uint16(data[1:])), int(data[4])
	strokes := data[min(int(binary.LittleEndian.Uint16(data[5:])), len(data)):]
	if len(data) < headerSize+3*count {
		return nil, errors.New("its table of characters is cut short")
	}
	font := &Stroked{Ascent: int(int8(data[8])), Descent: int(int8(data[10]))}
	for i := range min(count, len(font.Glyphs)-first) {
		path, ok := readPath(strokes[min(int(binary.LittleEndian.Uint16(data[headerSize+2*i:])), len(strokes)):])
		if !ok {
			return nil, fmt.Errorf("the strokes of character %d have no end", first+i)
		}
		font.Glyphs[first+i] = Glyph{int(data[headerSize+2*count+i]), path}
	}
	return font, nil
}

// readPath reads pairs of 7-bit coordinates. Their high bits say what the pen does.
func readPath(data []byte) (path []Stroke, ok bool) {
	const longestPath = 2000
	for data = data[:min(len(data), 2*longestPath)]; len(data) >= 2; data = data[2:] {
		x, y := data[0], data[1]
		switch {
		case x >= 0x80:
			path = append(path, Stroke{int8(x<<1) >> 1, int8(y<<1) >> 1, y >= 0x80})
		case y < 0x80:
			return path, true
		}
	}
	return nil, false
}
