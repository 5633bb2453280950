package source

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"bgisnake/internal/platform"
)

var (
	includeWord   = regexp.MustCompile(`(?im)^ *# *include\b`)
	systemInclude = regexp.MustCompile(`(?im)^#include *(<.*>|"(?:[^"\n]*[\\/])?(?:graphics|bios|conio|dos|windows|alloc|malloc|mem|process|stdio|stdlib|string|math|time|ctype|iostream|fstream|iomanip)\.h")`)
	headerFolder  = regexp.MustCompile(`<(?:\w:|\.\.)[^>]*/|"[^"]*/`)
	literal       = regexp.MustCompile(`"(?:[^"\\\n]|\\.|\\\n)*"|'(?:[^'\\\n]|\\.)*'`)
	beyondASCII   = regexp.MustCompile(`[^\x00-\x7f]+`)
)

// normalizeIncludes makes up for what DOS did not care about: the case of a
// header's name, and on whose disk the author's Turbo C was.
func normalizeIncludes(code string) string {
	return systemInclude.ReplaceAllStringFunc(includeWord.ReplaceAllString(code, "#include"), func(directive string) string {
		directive = strings.NewReplacer(" ", "", `\`, "/").Replace(strings.ToLower(directive))
		return headerFolder.ReplaceAllStringFunc(directive, func(folder string) string { return folder[:1] })
	})
}

// encodeStrings turns the text in literals into the bytes that the program drew or printed:
// those of the file's own DOS encoding, or for a Unicode file of the first that has them all.
func (p *Program) encodeStrings(legacy encoding.Encoding) {
	p.wasUnicode = legacy == nil
	if legacy != charmap.CodePage437 { // a no-break space is the forum's doing, unless it is the author's byte 255
		p.Code = strings.ReplaceAll(p.Code, string(noBreakSpace), " ")
		p.Text = p.TextWithout(noBreakSpaceInLiteral)
	}
	text := strings.Join(beyondASCII.FindAllString(strings.Join(literal.FindAllString(p.Code, -1), ""), -1), "")
	if p.Encoding = legacy; legacy == nil {
		_, err := charmap.CodePage437.NewEncoder().String(text)
		chineseWindows := p.Platform == platform.WindowsConsole && strings.ContainsFunc(p.Parts[0].Content, func(r rune) bool { return unicode.Is(unicode.Han, r) })
		if p.Encoding = charmap.CodePage437; err != nil || chineseWindows {
			p.Encoding = simplifiedchinese.GB18030
		}
	}
	p.Chinese = text != "" && p.Encoding == simplifiedchinese.GB18030
	p.Code = literal.ReplaceAllStringFunc(p.Code, func(quoted string) string {
		return beyondASCII.ReplaceAllStringFunc(quoted, func(text string) string {
			encoded, _ := encoding.ReplaceUnsupported(p.Encoding.NewEncoder()).Bytes([]byte(text))
			var escaped strings.Builder
			for _, b := range encoded {
				fmt.Fprintf(&escaped, `\%03o`, b)
			}
			return escaped.String()
		})
	})
}
