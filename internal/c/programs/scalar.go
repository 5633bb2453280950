package programs

import "fmt"

// A scalar is an arithmetic type.
type scalar struct {
	name string
	role role
	// format prints all of a value.
	format     string
	isBitField bool
}

var (
	intType    = scalar{name: "int", role: integer, format: "%d"}
	longType   = scalar{name: "long", role: integer, format: "%ld"}
	charType   = scalar{name: "char", role: integer, format: "%d"}
	floatType  = scalar{name: "float", role: floating, format: "%.9g"}
	doubleType = scalar{name: "double", role: floating, format: "%.17g"}

	unsignedType     = scalar{name: "unsigned", role: integer, format: "%u"}
	unsignedLongType = scalar{name: "unsigned long", role: integer, format: "%lu"}
	unsignedCharType = scalar{name: "unsigned char", role: integer, format: "%d"}

	integerTypes = []scalar{
		intType, intType, intType, intType, unsignedType, longType, charType, unsignedCharType,
		unsignedLongType, {name: "signed char", role: integer, format: "%d"},
		{name: "short", role: integer, format: "%d"}, {name: "unsigned short", role: integer, format: "%u"},
	}
	floatTypes = []scalar{
		floatType, floatType, doubleType, doubleType, {name: "long double", role: floating, format: "%.17Lg"},
	}
)

func (s scalar) String() string { return s.name }

func (d dice) scalar() scalar {
	if d.oneIn(4) {
		return pick(d, floatTypes...)
	}
	return pick(d, integerTypes...)
}

func (d dice) constant(r role) *node {
	if r == floating {
		return newNode(r, d.floatConstant())
	}
	return newNode(r, d.integerConstant())
}

// integerConstant favours the ends of each type's range.
func (d dice) integerConstant() string {
	switch d.IntN(12) {
	case 0:
		return pick(d, "127", "128", "255", "256", "32767", "32768", "65535", "65536", "40000u", "0x8000", "0xffff")
	case 1:
		return pick(d, "0L", "1L", "7UL", "100000", "500000000", "0x80000000", "(-1L)", "(-70000)")
	case 2:
		return pick(d, "'a'", `'\n'`, `'\377'`, `'\x7f'`, "077", "sizeof(long)")
	case 3:
		return fmt.Sprintf("%#x", d.Uint32()>>d.between(4, 24))
	case 4:
		return fmt.Sprint(d.IntN(32768))
	case 5, 6:
		return fmt.Sprintf("(-%d)", d.between(1, 200))
	}
	return fmt.Sprint(d.IntN(20))
}

// floatConstant is never zero.
func (d dice) floatConstant() string {
	switch d.IntN(5) {
	case 0:
		return pick(d, "0.1", "0.5", "1.0", "2.", "3.14159", "1e3", "2.5e-2", ".3", "180.0", "0.7f", "1.1L")
	case 1:
		return fmt.Sprintf("(-%d.%d)", d.IntN(100), d.between(1, 99))
	}
	return fmt.Sprintf("%d.%d", d.IntN(20), d.between(1, 999))
}
