package cformat

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bgisnake/internal/c/x87"
	"bgisnake/internal/platform"
)

var recordings = flag.String("recordings", "testdata", "the folder with the answers of probe.c")

var platforms = map[string]platform.Platform{"turboc2": platform.TurboC2, "turbocpp3": platform.TurboCPP3}

// The files whose names end in -emulated were recorded with SET 87=N, which has the library emulate an 8087.
// They have the values that DOSBox's FPU garbles.
func TestAnswersAreThoseOfTheRealLibraries(t *testing.T) {
	for name, on := range platforms {
		for _, file := range []string{name + ".txt", name + "-emulated.txt"} {
			recorded, err := os.ReadFile(filepath.Join(*recordings, file))
			if err != nil {
				t.Fatal(err)
			}
			for line := range strings.Lines(string(recorded)) {
				question, want, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t=>")
				if got := answer(on, question); got != want {
					t.Errorf("%s: %q gives %q, want %q", file, question, got, want)
				}
			}
		}
	}
}

func TestPrintAppendsAndCountsOnlyItsOwn(t *testing.T) {
	var args probe
	args.push("t")
	out := Print(platform.TurboC2, []byte("ab"), []byte("cde%n"), &args)
	if string(out) != "abcde" || !bytes.Equal(args.targets[0], []byte{3, 0}) {
		t.Errorf("got %q and the count %v", out, args.targets[0])
	}
}

func FuzzPrint(f *testing.F) {
	f.Add([]byte("%-+8.3Lf %#*.*g %Fp %s%n"), []byte("0123456789abcdefghijklmnopqrstuvwxyz"))
	f.Fuzz(func(t *testing.T, format, stack []byte) {
		for _, on := range []platform.Platform{platform.TurboC2, platform.TurboCPP3, platform.WindowsConsole} {
			literal, _, _ := bytes.Cut(format, []byte("%"))
			if out := Print(on, nil, format, &probe{stack: stack}); !bytes.HasPrefix(out, literal) {
				t.Errorf("%q prints %q", format, out)
			}
		}
	})
}

func FuzzScan(f *testing.F) {
	f.Add([]byte("%3i %Lf %[^a-c]%p%c"), []byte("0x1 -1.5e3 xyzb:1 "))
	f.Fuzz(func(t *testing.T, format, text []byte) {
		for _, on := range platforms {
			if n := Scan(on, bytes.NewReader(text), format, new(probe)); n > bytes.Count(format, []byte("%")) {
				t.Errorf("%q stores %d values", format, n)
			}
			_, usedByFloat, _ := ParseFloat(on, text)
			_, usedByLong, _ := ParseLong(on, text, len(format), false)
			if max(usedByFloat, usedByLong) > len(text) {
				t.Errorf("more than %q is used", text)
			}
		}
	})
}

func BenchmarkPrintIntegers(b *testing.B) {
	var out []byte
	for b.Loop() {
		out = Print(platform.TurboC2, out[:0], []byte("Score %5d of %d"), &probe{stack: []byte{1, 2, 3, 4}})
	}
}

func BenchmarkGcvt(b *testing.B) {
	for b.Loop() {
		Gcvt(platform.TurboC2, x87.FromFloat64(123.456), 6)
	}
}
