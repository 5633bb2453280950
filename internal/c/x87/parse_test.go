package x87

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
)

func TestParseIsCorrectlyRounded(t *testing.T) {
	r := newRandom()
	for range 1000 {
		exponents := []int{0, 0, -4960, 4910}
		text := fmt.Sprintf("%d.%de%d", r.Int64()>>r.IntN(63)+1, r.Uint64(), exponents[r.IntN(4)]+r.IntN(60)-30)
		exact, _ := new(big.Rat).SetString(text)
		want := nearest(new(big.Float).SetPrec(400).SetRat(exact))
		if got, ok := Parse(text); !ok || !same(got, want) {
			t.Fatalf("Parse(%s) = %x, %v, want %s", text, got, ok, want.Text('p', 0))
		}
	}
}

func TestParseExtremes(t *testing.T) {
	zeros := strings.Repeat("0", 100000)
	const halfway = "18446744073709551617." // 2^64 + 1
	for _, test := range []struct {
		text string
		want Float
	}{
		{"-0", zero(true)},
		{"+.5E+1", FromInt(5)},
		{"1e" + strings.Repeat("9", 100), Inf(false)},
		{"-1e-1" + zeros, zero(true)},
		{"1" + zeros + "e-100000", FromInt(1)},
		{"." + zeros + "1e100001", FromInt(1)},
		{halfway + zeros, pack(false, bias+64, integerBit)},
		{halfway + zeros + "1", pack(false, bias+64, integerBit+1)},
	} {
		if got, ok := Parse(test.text); !ok || got != test.want {
			t.Errorf("Parse(%.30s) = %x, %v, want %x", test.text, got, ok, test.want)
		}
	}
	for _, text := range []string{"", ".", "e5", "1e", "1e+", "1.2.3", "--1", "0x10", "1_0", " 1", "inf"} {
		if _, ok := Parse(text); ok {
			t.Errorf("Parse(%q) succeeds", text)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("-12.5e-3")
	f.Fuzz(func(t *testing.T, text string) {
		if x, _ := Parse(text); x.IsNaN() {
			t.Errorf("Parse(%q) is a NaN", text)
		}
	})
}
