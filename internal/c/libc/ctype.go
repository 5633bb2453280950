package libc

// ctypeCalls are mostly hidden by macros. They serve a program that has not included ctype.h.
var ctypeCalls = []call{
	{"ctype+", "int isalnum(int)", isOf(digit | capital | small)},
	{"ctype+", "int isalpha(int)", isOf(capital | small)},
	{"ctype+", "int iscntrl(int)", isOf(control)},
	{"ctype+", "int isdigit(int)", isOf(digit)},
	{"ctype+", "int islower(int)", isOf(small)},
	{"ctype+", "int ispunct(int)", isOf(punctuation)},
	{"ctype+", "int isspace(int)", isOf(space)},
	{"ctype+", "int isupper(int)", isOf(capital)},
	{"ctype+", "int isxdigit(int)", isOf(digit | hexLetter)},
	{"ctype+", "int isascii(int)", isBetween(0, 127)},
	{"ctype+", "int isgraph(int)", isBetween('!', '~')},
	{"ctype+", "int isprint(int)", isBetween(' ', '~')},
	{"ctype", "int toupper(int)", changeCase(upper)},
	{"ctype", "int tolower(int)", changeCase(lower)},
	{"ctype+", "int _ftoupper(int)", changeCase(upper)},
	{"ctype+", "int _ftolower(int)", changeCase(lower)},
}

// A class is a set of the bits in _ctype.
type class byte

const (
	space class = 1 << iota
	digit
	capital
	small
	hexLetter
	control
	punctuation
)

func classOf(c byte) class {
	switch {
	case '\t' <= c && c <= '\r':
		return control | space
	case c < ' ' || c == 127:
		return control
	case c == ' ':
		return space
	case '0' <= c && c <= '9':
		return digit
	case 'A' <= c && c <= 'F':
		return capital | hexLetter
	case 'G' <= c && c <= 'Z':
		return capital
	case 'a' <= c && c <= 'f':
		return small | hexLetter
	case 'g' <= c && c <= 'z':
		return small
	case c < 127:
		return punctuation
	}
	return 0
}

// fillCtype makes the table, which begins with an entry for EOF.
func (r *Runtime) fillCtype() {
	entries := r.global("_ctype").Add(1)
	for c := range 128 {
		r.m.SetByte(entries.Add(c), byte(classOf(byte(c))))
	}
}

func isOf(classes class) binding {
	return fn1(func(_ rt, c int) int { return int(classOf(byte(c)) & classes) })
}

func isBetween(low, high int) binding {
	return fn1(func(_ rt, c int) bool { return low <= c && c <= high })
}

// changeCase drops the high byte of anything but EOF, and with it a key's scan code. Microsoft's keeps it.
func changeCase(change func(byte) byte) binding {
	return fn1(func(r rt, c int) int {
		if c == eof || r.isWindows() && c != int(byte(c)) {
			return c
		}
		return int(change(byte(c)))
	})
}

func upper(c byte) byte {
	if 'a' <= c && c <= 'z' {
		return c - 'a' + 'A'
	}
	return c
}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c - 'A' + 'a'
	}
	return c
}
