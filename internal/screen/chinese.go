package screen

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io"
	"sync"
)

// The font has 32 bytes for each code of GBK in order: 16 rows of the left
// half, then 16 of the right. fonts/CREDITS.md names its sources.
//
//go:embed gbk-16x16.bin.gz
var packedChineseFont []byte

const (
	firstLead, firstTrail = 0x81, 0x40
	trails                = 0xff - firstTrail
)

var chineseFont = sync.OnceValue(func() []byte {
	reader, _ := gzip.NewReader(bytes.NewReader(packedChineseFont)) // a test shows that it unpacks
	font, _ := io.ReadAll(reader)
	return font
})

// wideGlyph returns the two halves of a character of GBK, which are blank for any other.
func wideGlyph(char Char) (left, right [glyphHeight]byte) {
	lead, trail := int(char>>8)-firstLead, int(char&0xff)-firstTrail
	at := (lead*trails + trail) * 2 * glyphHeight
	if lead >= 0 && trail >= 0 && at < len(chineseFont()) {
		copy(left[:], chineseFont()[at:])
		copy(right[:], chineseFont()[at+glyphHeight:])
	}
	return left, right
}
