package cformat

import (
	"bytes"
	"encoding/binary"
	"math"
	"testing"

	"bgisnake/internal/platform"
)

// flatArguments are on a stack with slots of 32 bits. Each pointer is to one string.
type flatArguments struct {
	probe
	stored []byte
}

func flat(values ...any) *flatArguments {
	a := new(flatArguments)
	for _, value := range values {
		if n, isInt := value.(int); isInt {
			value = int32(n)
		}
		a.stack, _ = binary.Append(a.stack, binary.LittleEndian, value)
	}
	return a
}

func (a *flatArguments) Pointer(Distance) Pointer          { return Pointer{Offset: uint16(a.Long())} }
func (a *flatArguments) String(_ Pointer, most int) []byte { return []byte("text")[:min(most, 4)] }
func (a *flatArguments) Store(_ Pointer, data []byte)      { a.stored = append(a.stored, data...) }

func TestMicrosoftsPrintf(t *testing.T) {
	for _, c := range []struct {
		format string
		args   *flatArguments
		want   string
	}{
		{"%d %u %X %o", flat(-70000, -1, 0xabcdef, 8), "-70000 4294967295 ABCDEF 10"},
		{"%hd %hhu %zu %ld", flat(65535, 257, 3, 4), "-1 1 3 4"},
		{"%lld %I64u", flat(int64(math.MinInt64), int64(1<<40)), "-9223372036854775808 1099511627776"},
		{"%5d|%-5d|%05d|%0-5d|%+d|% d", flat(-1, 2, -3, 4, 5, 6), "   -1|2    |-0003|4    |+5| 6"},
		{"%.3d|%06.3d|%2.0d|%#x|%#o|%#06x", flat(-1, 2, 0, 255, 8, 1), "-001|   002|  |0xff|010|0x0001"},
		{"%*d|%*d|%.*s", flat(3, 1, -3, 2, 2, 1), "  1|2  |te"},
		{"%c|%2c|%6s|%06s|%s", flat(int('a'), int('b'), 1, 1, 0), "a| b|  text|00text|(null)"},
		{"%f %.0f %06.2f %Lf", flat(0.1, 9.6, -1.5, 1e20), "0.100000 10 -01.50 100000000000000000000.000000"},
		{"%e %G", flat(1234.5, 1e-5), "1.234500e+03 1E-05"},
		{"%g %g %g %.0g", flat(100000.0, 1e6, 0.0001, 25.5), "100000 1e+06 0.0001 3e+01"},
		{"%f %g", flat(math.Inf(-1), 0.0), "-inf 0"},
		{"%p", flat(0x400000), "00400000"},
		{"%% %y %d 100%", flat(1), "% y 1 100"},
	} {
		if got := Print(platform.WindowsConsole, nil, []byte(c.format), c.args); string(got) != c.want {
			t.Errorf("%q prints %q, want %q", c.format, got, c.want)
		}
	}
}

func TestMicrosoftsScanf(t *testing.T) {
	for _, c := range []struct {
		format, text string
		count        int
		stored       *flatArguments
	}{
		{"%d %ld", "70000 -1", 2, flat(70000, -1)},
		{"%hd %hhd %lld", "1 2 -3", 3, flat(int16(1), int8(2), int64(-3))},
		{"%f %lf %Lf", "0.5 0.25 2", 3, flat(float32(0.5), 0.25, 2.0)},
		{"%[a]%d", "1", 0, flat()},
	} {
		args := flat()
		count := Scan(platform.WindowsConsole, bytes.NewReader([]byte(c.text)), []byte(c.format), args)
		if count != c.count || !bytes.Equal(args.stored, c.stored.stack) {
			t.Errorf("%q stores %d values of %q: %v", c.format, count, c.text, args.stored)
		}
	}
}
