package source

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// A charset says which bytes the characters in a source's literals stand for. Each is mapped by itself.
type charset int

const (
	codePage437First charset = iota // a source in Unicode
	gbkFirst                        // a source for a Chinese Windows console, which has no code page 437
	ownBytes                        // any other source; see [Part.Content]
)

// lackingCharacter stands for a character that has no bytes.
const lackingCharacter = "?"

// controlSigns are what a PC shows for the codes from 1 to 31.
var controlSigns = []rune("☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼")

// standIns are for the characters that a word processor or a web page puts in the place of plain ones.
var standIns = map[rune]string{
	'‘': "'", '’': "'", '‚': "'", '′': "'",
	'“': `"`, '”': `"`, '„': `"`, '″': `"`,
	'‐': "-", '‑': "-", '‒': "-", '–': "-", '—': "-", '―': "-", '−': "-",
	'…': "...", '❤': "\x03", '▶': "\x10", '◀': "\x11",
	noBreakSpace: " ", zeroWidthSpace: "", emojiSelector: "", textSelector: "",
}

const (
	noBreakSpace   = '\u00a0'
	zeroWidthSpace = '\u200b'
	textSelector   = '\ufe0e'
	emojiSelector  = '\ufe0f'
)

// encode returns the bytes of a character in a literal.
func (c charset) encode(r rune) string {
	if r < utf8.RuneSelf {
		return string(r)
	}
	single, isInCodePage := codePage437(r)
	standIn, hasStandIn := standIns[r]
	if c == gbkFirst {
		isInCodePage = isInCodePage && single < utf8.RuneSelf // any other would begin a character of two bytes
		if pair, ok := gbk(r); ok {
			return pair
		}
	}
	switch {
	case hasStandIn && !(c == ownBytes && isInCodePage): // byte 255 is the no-break space
		return standIn
	case isInCodePage:
		return string([]byte{single})
	}
	if pair, ok := gbk(r); ok {
		return pair
	}
	return lackingCharacter
}

func codePage437(r rune) (b byte, ok bool) {
	const house, houseCode = '⌂', 0x7f
	if r == house {
		return houseCode, true
	}
	i := slices.Index(controlSigns, r)
	if i >= 0 {
		return byte(i + 1), true
	}
	return charmap.CodePage437.EncodeRune(r)
}

func gbk(r rune) (pair string, ok bool) {
	pair, err := simplifiedchinese.GBK.NewEncoder().String(string(r))
	return pair, err == nil && isTwoBytes(pair)
}

// isTwoBytes reports whether bytes, or their spelling in a literal, are a character of GBK.
func isTwoBytes(bytes string) bool { return len(bytes) > 1 && bytes[0] >= utf8.RuneSelf }

// spell returns bytes as they can stand in any literal. Those beyond ASCII are escaped only if asked for.
func spell(bytes string, inASCII bool) string {
	var spelling strings.Builder
	for _, b := range []byte(bytes) {
		isSpecial := b < ' ' || b == '"' || b == '\'' || b == '\\'
		if isSpecial || inASCII && b >= utf8.RuneSelf {
			spelling.WriteString(octalEscape(b))
		} else {
			spelling.WriteByte(b)
		}
	}
	return spelling.String()
}

func octalEscape(b byte) string { return fmt.Sprintf(`\%03o`, b) }

// plainByte returns the byte of a character that stands outside literals. Any that code page 437
// lacks becomes a black square, which does no harm in a comment and is refused elsewhere.
func plainByte(r rune) byte {
	const blackSquare = 0xfe
	if r < utf8.RuneSelf {
		return byte(r)
	}
	if b, ok := charmap.CodePage437.EncodeRune(r); ok {
		return b
	}
	return blackSquare
}
