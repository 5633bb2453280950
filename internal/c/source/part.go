package source

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"bgisnake/internal/textfile"
)

// A Part is a file that has gone into a program.
type Part struct {
	Path string
	// Content is in UTF-8. If the file is not in Unicode, each of its bytes is one character of code page 437.
	Content string

	isBytes bool // the file is not in Unicode
	isGBK   bool // and a person would read it as Chinese, which changes none of the bytes that DOS gets
}

// PartName returns the name that compilers get for a part, which is safe for any of them.
func PartName(part int) string { return fmt.Sprintf("part%d.src", part) }

func newPart(path string, text textfile.Text) Part {
	if text.Bytes == "" {
		return Part{Path: path, Content: text.Content}
	}
	content, _ := charmap.CodePage437.NewDecoder().String(text.Bytes) // it has a character for every byte
	isValidGBK := !strings.ContainsRune(text.Content, utf8.RuneError)
	return Part{Path: path, Content: content, isBytes: true, isGBK: isValidGBK && hasEverydayGBK(text.Bytes)}
}

// hasEverydayGBK reports whether bytes have one of the signs and common characters of GB2312.
// What code page 437 would show as a piece of a line or a box does not count.
func hasEverydayGBK(bytes string) bool {
	const first, lastCommonLead = 0xa1, 0xd7
	for i := 0; i+1 < len(bytes); i++ {
		lead, trail := bytes[i], bytes[i+1]
		if lead < utf8.RuneSelf {
			continue
		}
		couldBeDrawing := lead == trail || isBoxLine(lead) || isBoxLine(trail)
		if first <= lead && lead <= lastCommonLead && first <= trail && !couldBeDrawing {
			return true
		}
		i++
	}
	return false
}

func isBoxLine(b byte) bool {
	const single, double = 0xc4, 0xcd
	return b == single || b == double
}

// asGBK reads some of the content of a part that is bytes as GBK. What a web page's entities have added stays.
func asGBK(text string) string {
	var bytes []byte
	encoder := simplifiedchinese.GB18030.NewEncoder()
	for _, r := range text {
		if b, ok := charmap.CodePage437.EncodeRune(r); ok {
			bytes = append(bytes, b)
			continue
		}
		encoded, _ := encoder.String(string(r)) // it has every character
		bytes = append(bytes, encoded...)
	}
	decoded, _ := simplifiedchinese.GB18030.NewDecoder().Bytes(bytes) // it replaces bad bytes and never fails
	return string(decoded)
}

// readable returns some of the part's content as its author saw it.
func (part Part) readable(text string) string {
	if part.isGBK {
		return asGBK(text)
	}
	return text
}

// inUnicode returns the part as a compiler on a Chinese Windows reads it: by characters, and not by bytes.
func (part Part) inUnicode() Part {
	if !part.isBytes {
		return part
	}
	return Part{Path: part.Path, Content: asGBK(part.Content)}
}

func (part Part) isChinese() bool {
	return part.isGBK || strings.ContainsFunc(part.Content, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

func (part Part) charset(chineseConsole bool) charset {
	switch {
	case part.isBytes:
		return ownBytes
	case chineseConsole:
		return gbkFirst
	}
	return codePage437First
}
