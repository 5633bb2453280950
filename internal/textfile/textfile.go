// Package textfile reads text files in the forms that people save them in.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

// A Text is a file's content in UTF-8, with \n line ends and nothing else to trip over.
type Text struct {
	Content string
	// Legacy is the DOS encoding that the file was in, or nil if it was Unicode.
	Legacy encoding.Encoding
}

// A Mebibytes is a limit on the size of a file.
type Mebibytes int64

// Read reads and decodes a file. It refuses one past the limit without reading the rest.
func Read(path string, limit Mebibytes) (Text, error) {
	data, err := readUpTo(path, int64(limit)<<20+1)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err != nil {
		return Text{}, fmt.Errorf("%s: %w", path, err)
	}
	if int64(len(data)) > int64(limit)<<20 {
		return Text{}, fmt.Errorf("%s: the file is larger than the limit of %d MiB", path, limit)
	}
	text := Decode(data)
	if strings.ContainsRune(text.Content, 0) {
		return Text{}, fmt.Errorf("%s: this is not a text file", path)
	}
	return text, nil
}

func readUpTo(path string, size int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, size))
}

// Decode takes UTF-8 and UTF-16, with or without a byte order mark, then GBK
// or code page 437, whichever reads as text.
func Decode(data []byte) Text {
	var text Text
	if utf16Encoding(data) == nil {
		data, _, _ = bytes.Cut(data, []byte{0x1a}) // old editors padded the rest of the sector with anything
	}
	if wide := utf16Encoding(data); wide != nil {
		text.Content = convert(wide, data)
	} else if utf8.Valid(data) {
		text.Content = string(data)
	} else if chinese := convert(simplifiedchinese.GB18030, data); !strings.ContainsRune(chinese, utf8.RuneError) && looksChinese(data) {
		text = Text{chinese, simplifiedchinese.GB18030}
	} else {
		text = Text{convert(charmap.CodePage437, data), charmap.CodePage437}
	}
	text.Content, _, _ = strings.Cut(text.Content, "\x1a") // Ctrl-Z ends a file in DOS
	text.Content = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text.Content)
	return text
}

// looksChinese judges bytes that are valid GBK, as code page 437 often is by chance.
// Chinese is nearly all in GB2312, whose bytes are both high. An accented letter
// pairs with the ASCII after it, and a line of a box repeats one byte.
func looksChinese(data []byte) bool {
	votes := 0
	for i := 0; i+1 < len(data); i++ {
		lead, trail := data[i], data[i+1]
		if lead < 0x80 {
			continue
		}
		i++
		common := trail > 0xa0 && (0xa1 <= lead && lead <= 0xa9 || 0xb0 <= lead && lead <= 0xf7) || lead == 0xa8
		if common && (lead != trail || lead < 0xb0) && !isBoxEdge(lead, trail) {
			votes++
		} else {
			votes--
		}
	}
	return votes > 0
}

// isBoxEdge reports whether two bytes are a corner of code page 437 and the line that joins it.
func isBoxEdge(left, right byte) bool {
	const single, double = "\xda\xc0\xc3\xc4\xbf\xd9\xb4", "\xc9\xc8\xcc\xcd\xbb\xbc\xb9" // three left ends, the line, three right ends
	for _, box := range []string{single, double} {
		if right == box[3] && strings.IndexByte(box[:3], left) >= 0 || left == box[3] && strings.IndexByte(box[4:], right) >= 0 {
			return true
		}
	}
	return false
}

// Printable returns text that a terminal shows as it is: control codes other than line ends and tabs are spelled out.
func Printable(text string) string {
	var safe strings.Builder
	for _, r := range strings.ToValidUTF8(text, "\ufffd") {
		if r == '\n' || r == '\t' || strconv.IsGraphic(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return safe.String()
}

func convert(from encoding.Encoding, data []byte) string {
	converted, _ := from.NewDecoder().Bytes(data) // these decoders replace bad bytes and never fail
	return string(converted)
}

// utf16Encoding returns nil unless data is UTF-16. Without a byte order mark it
// is known by its line ends and other ASCII, whose high bytes are zero.
func utf16Encoding(data []byte) encoding.Encoding {
	var zeros [2]int
	for i, b := range data[:min(len(data), 4096)] {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zeros[1] > 4*zeros[0]+1:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] > 4*zeros[1]+1:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}
