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
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

// A Text is a file's content in UTF-8, with \n line ends and nothing else to trip over.
type Text struct {
	Content string
	// Bytes is the same text before it was read as GBK, or "" if the file is in Unicode.
	Bytes string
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

// controlZ ends a text file in DOS. Old editors padded the rest of the sector with anything.
const controlZ = "\x1a"

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Decode takes UTF-8 and UTF-16, with or without a byte order mark. All else is read as GBK.
func Decode(data []byte) Text {
	content := string(data)
	if wide := utf16Encoding(data); wide != nil {
		content = convert(wide, content)
	}
	content, _, _ = strings.Cut(content, controlZ)
	content = lineEnds.Replace(content)
	if utf8.ValidString(content) {
		return Text{Content: strings.ReplaceAll(content, "\ufeff", "")}
	}
	return Text{Content: convert(simplifiedchinese.GB18030, content), Bytes: content}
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

func convert(from encoding.Encoding, data string) string {
	converted, _ := from.NewDecoder().String(data) // these decoders replace bad bytes and never fail
	return converted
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
