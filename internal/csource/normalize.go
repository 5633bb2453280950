package csource

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

var (
	systemInclude = regexp.MustCompile(`(?im)^ *# *include *(<.*>|"(graphics|bios|conio|dos|windows|alloc|mem|process|stdio|stdlib|string|math|time|ctype)\.h")`)
	literal       = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`)
	beyondASCII   = regexp.MustCompile(`[^\x00-\x7f]+`)
)

// normalize makes up for what DOS did not care about, the case of file names,
// and for what it did: the bytes in a string are what outtextxy draws.
func normalize(code string, legacy encoding.Encoding) string {
	code = systemInclude.ReplaceAllStringFunc(code, func(directive string) string {
		return strings.NewReplacer(" ", "", `\`, "/").Replace(strings.ToLower(directive))
	})
	return literal.ReplaceAllStringFunc(code, func(quoted string) string {
		quoted = strings.ReplaceAll(quoted, "\u00a0", " ") // the forum's doing, not the author's
		return beyondASCII.ReplaceAllStringFunc(quoted, func(text string) string {
			var escaped strings.Builder
			for _, b := range dosBytes(text, legacy) {
				fmt.Fprintf(&escaped, `\%03o`, b)
			}
			return escaped.String()
		})
	})
}

// dosBytes returns text in the file's own DOS encoding, or for a Unicode file in the first that has it.
func dosBytes(text string, legacy encoding.Encoding) []byte {
	for _, candidate := range []encoding.Encoding{legacy, charmap.CodePage437, simplifiedchinese.GB18030} {
		if candidate == nil {
			continue
		}
		if encoded, err := candidate.NewEncoder().Bytes([]byte(text)); err == nil {
			return encoded
		}
	}
	return []byte(text)
}
