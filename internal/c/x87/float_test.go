package x87

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

const trials = 20000

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(80, 87)) }

// randomFloat returns a finite number. Many have long runs of equal bits, and exponents near the ends of a format.
func randomFloat(r *rand.Rand) Float {
	mantissa := r.Uint64()
	switch r.IntN(4) {
	case 0:
		mantissa <<= r.IntN(65)
	case 1:
		from, to := r.IntN(64), r.IntN(64)
		mantissa = 1<<to - 1<<from
	}
	centres := []int{bias, bias, bias, bias, 0, specialExponent, bias - 1040, bias + 1023, bias - 140, bias + 127}
	biased := min(centres[r.IntN(len(centres))]+r.IntN(140)-70, specialExponent-1)
	if biased < 1 {
		return pack(r.IntN(2) == 0, 0, mantissa>>(1-biased))
	}
	return pack(r.IntN(2) == 0, biased, mantissa|integerBit)
}

func toBig(x Float) *big.Float {
	if x.IsInf() {
		return new(big.Float).SetInf(x.Signbit())
	}
	f := new(big.Float).SetUint64(x.mantissa)
	f.SetMantExp(f, max(x.biasedExponent(), 1)-bias-63)
	if x.Signbit() {
		f.Neg(f)
	}
	return f
}

// nearest rounds a number to the precision and range of a Float.
func nearest(exact *big.Float) *big.Float {
	if exact.Sign() != 0 && exact.MantExp(nil) < 2-bias {
		// Adding the smallest normal number puts the last bit where a denormal has it.
		offset := toBig(pack(exact.Signbit(), 1, integerBit))
		f := new(big.Float).SetPrec(64).Add(exact, offset)
		if f.Cmp(offset) == 0 {
			return toBig(zero(exact.Signbit()))
		}
		return f.Sub(f, offset)
	}
	f := new(big.Float).SetPrec(64).Set(exact)
	if f.MantExp(nil) > bias+1 {
		f.SetInf(f.Signbit())
	}
	return f
}

func same(x Float, want *big.Float) bool {
	isCanonical := (x.biasedExponent() == 0) == (x.mantissa < integerBit)
	return isCanonical && !x.IsNaN() && toBig(x).Cmp(want) == 0 && x.Signbit() == want.Signbit()
}

var operations = []struct {
	name   string
	ours   func(x, y Float) Float
	exact  func(z, x, y *big.Float) *big.Float
	double func(x, y float64) float64
}{
	{"Add", Float.Add, (*big.Float).Add, func(x, y float64) float64 { return x + y }},
	{"Sub", Float.Sub, (*big.Float).Sub, func(x, y float64) float64 { return x - y }},
	{"Mul", Float.Mul, (*big.Float).Mul, func(x, y float64) float64 { return x * y }},
	{"Div", Float.Div, (*big.Float).Quo, func(x, y float64) float64 { return x / y }},
}

func TestArithmeticIsCorrectlyRounded(t *testing.T) {
	r := newRandom()
	for range trials {
		x, y := randomFloat(r), randomFloat(r)
		if r.IntN(4) == 0 && x.biasedExponent() > 0 {
			y = Float{x.mantissa ^ r.Uint64()>>(1+r.IntN(64)), x.top}
		}
		if y.IsZero() {
			continue
		}
		for _, op := range operations {
			want := nearest(op.exact(new(big.Float).SetPrec(400), toBig(x), toBig(y)))
			if got := op.ours(x, y); !same(got, want) {
				t.Fatalf("%s(%x, %x) = %x, want %s", op.name, x, y, got, want.Text('p', 0))
			}
		}
		if got, want := x.Compare(y), Order(toBig(x).Cmp(toBig(y))); got != want {
			t.Fatalf("Compare(%x, %x) = %d, want %d", x, y, got, want)
		}
	}
}

func TestSpecialValuesActAsDoublesDo(t *testing.T) {
	values := []float64{0, math.Copysign(0, -1), 2, -2, math.Inf(1), math.Inf(-1), math.NaN()}
	for _, a := range values {
		for _, b := range values {
			x, y := FromFloat64(a), FromFloat64(b)
			for _, op := range operations {
				got, want := op.ours(x, y), op.double(a, b)
				if got != FromFloat64(want) && !(got.IsNaN() && math.IsNaN(want)) {
					t.Errorf("%s(%v, %v) = %x, want %v", op.name, a, b, got, want)
				}
			}
			order := x.Compare(y)
			if (order == Less) != (a < b) || (order == Equal) != (a == b) || (order == Greater) != (a > b) {
				t.Errorf("Compare(%v, %v) = %d", a, b, order)
			}
		}
	}
}

func TestNaNsKeepTheirSignAndPayload(t *testing.T) {
	signalling := pack(false, specialExponent, integerBit|5)
	quiet := pack(false, specialExponent, integerBit|quietBit|5)
	for _, op := range operations {
		if got := op.ours(FromInt(1), signalling); got != quiet {
			t.Errorf("%s(1, signalling NaN) = %x, want %x", op.name, got, quiet)
		}
		if got := op.ours(NaN(), quiet); got != quiet {
			t.Errorf("%s of two NaNs = %x, want %x", op.name, got, quiet)
		}
	}
	if got := math.Float64bits(Float{}.Div(Float{}).Float64()); got != 0xFFF8<<48 {
		t.Errorf("0/0 as a double = %x", got)
	}
}

func TestConversions(t *testing.T) {
	r := newRandom()
	for range trials {
		x := randomFloat(r)
		double, _ := toBig(x).Float64()
		isNearest := math.Float64bits(x.Float64()) == math.Float64bits(double)
		if !isNearest || !same(FromFloat64(double), big.NewFloat(double)) {
			t.Fatalf("%x as a double is %v, want %v and back", x, x.Float64(), double)
		}
		single, _ := toBig(x).Float32()
		isNearest = math.Float32bits(x.Float32()) == math.Float32bits(single)
		if !isNearest || FromFloat32(single) != FromFloat64(float64(single)) {
			t.Fatalf("%x as a float is %v, want %v and back", x, x.Float32(), single)
		}
		whole, _ := toBig(x).Int64()
		if toBig(x).MantExp(nil) > 63 {
			whole = math.MinInt64
		}
		if x.Int64() != whole || !same(FromInt(whole), new(big.Float).SetInt64(whole)) {
			t.Fatalf("%x as an integer is %d, want %d and back", x, x.Int64(), whole)
		}
		if Decode(x.Encode()) != x {
			t.Fatalf("%x changes in memory", x)
		}
	}
}

func TestLayoutInMemory(t *testing.T) {
	if got, want := FromInt(-3).Encode(), [10]byte{7: 0xC0, 9: 0xC0}; got != want {
		t.Errorf("-3 is % x, want % x", got, want)
	}
}

func BenchmarkArithmetic(b *testing.B) {
	x, y := FromFloat64(math.Pi), FromFloat64(123.456)
	for _, op := range operations {
		b.Run(op.name, func(b *testing.B) {
			for b.Loop() {
				op.ours(x, y)
			}
		})
	}
}

func BenchmarkLoadAndStoreDouble(b *testing.B) {
	for b.Loop() {
		FromFloat64(math.Pi).Float64()
	}
}
