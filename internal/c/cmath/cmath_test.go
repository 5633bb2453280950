package cmath

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"bgisnake/internal/c/x87"
	"bgisnake/internal/platform"
)

var recordings = flag.String("recordings", "testdata", "the folder with the answers of probe.c")

var platforms = map[string]platform.Platform{"turboc2": platform.TurboC2, "turbocpp3": platform.TurboCPP3}

var unary = map[string]func(platform.Platform, x87.Float) (x87.Float, *Error){
	"sin": Sin, "cos": Cos, "tan": Tan, "asin": Asin, "acos": Acos, "atan": Atan,
	"sinh": Sinh, "cosh": Cosh, "tanh": Tanh, "exp": Exp, "log": Log, "log10": Log10, "sqrt": Sqrt,
}

var binary = map[string]func(platform.Platform, x87.Float, x87.Float) (x87.Float, *Error){
	"atan2": Atan2, "pow": Pow, "hypot": Hypot,
}

var rounding = map[string]func(x87.Float) x87.Float{"fabs": Fabs, "floor": Floor, "ceil": Ceil}

func call(p platform.Platform, name string, args []x87.Float) (first, second x87.Float, err *Error) {
	x := args[0]
	switch {
	case unary[name] != nil:
		first, err = unary[name](p, x)
	case binary[name] != nil:
		first, err = binary[name](p, x, args[1])
	case rounding[name] != nil:
		first = rounding[name](x)
	case name == "fmod":
		first = Fmod(x, args[1])
	case name == "modf":
		first, second = Modf(x)
	case name == "frexp":
		fraction, exponent := Frexp(x)
		first, second = fraction, x87.FromInt(int64(exponent))
	case name == "ldexp":
		first, err = Ldexp(p, x, int(args[1].Int64()))
	case name == "pow10":
		first, err = Pow10(p, int(x.Int64()))
	case name == "poly":
		first, err = Poly(p, x, args[1:])
	}
	return first, second, err
}

// answer answers a line as testdata/probe.c does, which describes its form.
func answer(p platform.Platform, question string) string {
	fields := strings.Split(question, "\t")
	var args []x87.Float
	for _, field := range fields[1:] {
		bits, _ := strconv.ParseUint(field, 16, 64)
		args = append(args, x87.FromFloat64(math.Float64frombits(bits)))
	}
	first, second, err := call(p, fields[0], args)
	if err == nil {
		err = new(Error)
	}
	return fmt.Sprintf("\t%016x\t%016x\t%d\t%s",
		math.Float64bits(first.Float64()), math.Float64bits(second.Float64()), err.Errno, err.Message)
}

func TestAnswersAreThoseOfTheRealLibraries(t *testing.T) {
	// Turbo C 2.0's NaNs are signalling ones, which an 8087 makes quiet on loading them and DOSBox does not.
	quiet := strings.NewReplacer("ff004", "ff804", "ff0002", "ff8002")
	for name, p := range platforms {
		recorded, err := os.ReadFile(filepath.Join(*recordings, name+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(recorded)) {
			question, want, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t=>")
			if got := answer(p, question); quiet.Replace(got) != quiet.Replace(want) {
				t.Errorf("%s: %q gives %q, want %q", name, question, got, want)
			}
		}
	}
}

// Under DOSBox an exponent above 1 loses its fraction, so these cannot be recorded there.
func TestPowWithAFractionalExponent(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		x, y := 20*r.Float64(), 20*r.Float64()-10
		got, err := Pow(platform.TurboC2, x87.FromFloat64(x), x87.FromFloat64(y))
		if want := math.Pow(x, y); err != nil || math.Abs(got.Float64()/want-1) > 1e-13 {
			t.Fatalf("pow(%v, %v) = %v, %v, want %v", x, y, got.Float64(), err, want)
		}
	}
}

func FuzzEveryResultIsADouble(f *testing.F) {
	for _, x := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), math.MaxFloat64, math.SmallestNonzeroFloat64} {
		f.Add(x, 2.0)
		f.Add(-2.0, x)
	}
	f.Fuzz(func(t *testing.T, a, b float64) {
		x, y := x87.FromFloat64(a), x87.FromFloat64(b)
		check := func(result x87.Float, _ *Error) {
			if !result.IsNaN() && x87.FromFloat64(result.Float64()) != result {
				t.Errorf("a result for %v and %v is no double", a, b)
			}
		}
		for _, function := range unary {
			check(function(platform.TurboC2, x))
		}
		for _, function := range binary {
			check(function(platform.TurboC2, x, y))
		}
	})
}

func BenchmarkFunctions(b *testing.B) {
	x := x87.FromFloat64(0.9)
	for _, name := range []string{"sin", "cos", "tan", "atan", "exp", "log", "sqrt", "pow"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				call(platform.TurboC2, name, []x87.Float{x, x})
			}
		})
	}
}
