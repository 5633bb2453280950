//go:build dos

package dos_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/autopilot"
	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/c/dos"
	"bgisnake/internal/c/drawings"
	"bgisnake/internal/export"
	"bgisnake/internal/machine"
	"bgisnake/internal/platform"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
	"bgisnake/internal/screen"
)

var (
	drawingCount = flag.Int("drawings", 2000,
		"how many drawings to generate for Turbo C 2.0, and a tenth of it for Turbo C++ 3.0")
	drawingSeed = flag.Uint64("seed", 1, "which drawings to generate")
	update      = flag.Bool("update", false, "store again what has been recorded in DOSBox")
)

func turboC(t testing.TB, version string) *dos.TurboC {
	folder := os.Getenv("BGISNAKE_TC" + version)
	if folder == "" {
		t.Skipf("give make test-dos the compiler's folder as TC%s=FOLDER", version)
	}
	tc, err := dos.Find(folder)
	if err != nil {
		t.Fatal(err)
	}
	return tc
}

func playMoves(t testing.TB, program *c.Program, rec recording.Recording) ctest.Shown {
	run := ctest.Run{Keys: &rec}
	run.CountMoves = true
	shown, err := run.Play(t, program)
	if err != nil {
		t.Fatal(err)
	}
	return shown
}

func TestTheBoardRecordingsAreMadeAgain(t *testing.T) {
	program := ctest.Build(t, reference.Original(t, "board-post.txt"), c.Options{DOS: turboC(t, "2")})
	for _, name := range reference.Names(t, "board", 17) {
		shown := playMoves(t, program, reference.Keys(t, name))
		if shown.Frames != reference.Text(t, name+".frames") ||
			reference.DifferingPixels(shown.Last, reference.ReadPNG(t, reference.Path(name+".png"))) > 0 {
			t.Errorf("%s differs", name)
		}
	}
}

func TestTheDrawingRecordingsAreMadeAgain(t *testing.T) {
	for _, name := range slices.Concat(reference.Names(t, "bgi", 37), reference.Names(t, "drawings", 17),
		reference.Names(t, "rules", 5)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path, version := reference.Path(name+".c"), "2"
			if strings.HasSuffix(name, "tc3") {
				version = "3"
			}
			run := ctest.Run{Keys: ctest.KeysBeside(t, path)}
			run.Fonts.None = strings.Contains(name, "font-missing")
			shown, err := run.Play(t, ctest.Build(t, path, c.Options{DOS: turboC(t, version)}))
			if err != nil || shown.Frames != reference.Text(t, name+".frames") {
				t.Errorf("got %v and\n%s", err, shown.Frames)
			}
		})
	}
}

func TestTheReferenceProgramsEndOnTheirPictures(t *testing.T) {
	sources, _ := filepath.Glob(reference.Path("programs/*/main.c*"))
	for _, path := range sources {
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			t.Parallel()
			version := map[string]string{".c": "2", ".cpp": "3"}[filepath.Ext(path)]
			program := ctest.Build(t, path, c.Options{DOS: turboC(t, version)})
			shown, err := ctest.Run{Keys: ctest.KeysBeside(t, path)}.Play(t, program)
			n := reference.DifferingPixels(shown.Last,
				reference.ReadPNG(t, filepath.Join(filepath.Dir(path), "main.png")))
			if n > 0 || err != nil {
				t.Errorf("%d pixels differ; %v", n, err)
			}
		})
	}
}

func TestThePostAgreesWithThePortOnlyUnderTurboC2(t *testing.T) {
	for version, want := range map[string]int{"2": 100, "3": 0} {
		t.Run(version, func(t *testing.T) {
			program := ctest.Build(t, reference.Original(t, "board-post.txt"), c.Options{DOS: turboC(t, version)})
			agreed, moves, start := 0, recording.Step(0), time.Now()
			for ; agreed < 100; agreed++ {
				rec := autopilot.Generate(recording.Board, 1, agreed)
				var frames strings.Builder
				port.Replay(t.Context(), rec, machine.Observers{OnFrame: export.Trace{Output: &frames}.Observe})
				moves += rec.End
				if playMoves(t, program, rec).Frames != frames.String() {
					break
				}
			}
			t.Logf("%.0f moves a second", float64(moves)/time.Since(start).Seconds())
			if agreed != want {
				t.Errorf("%d games agree, want %d", agreed, want)
			}
		})
	}
}

func TestTroubleIsNamed(t *testing.T) {
	for _, version := range []string{"2", "3"} {
		for code, want := range map[string]string{
			"main() {\nint a = ;\n}":              "a.c:2: compile error",
			"main() {\nbeep();\n}":                "a.c:2: Turbo C lacks beep",
			"main() { int z = 0; return 1 / z; }": "crashed after step 0: division by zero",
			"main() { for (;;); }":                "endless loop",
			"delay() { return 0; } main() { delay(); 1 / delay(); return 1 / delay(); }": "division by zero",
		} {
			t.Run(version+" "+want, func(t *testing.T) {
				program, err := ctest.TryBuild(t, reference.Write(t, "a.c", code), c.Options{DOS: turboC(t, version)})
				if err == nil {
					var run ctest.Run
					run.Timeout = 2 * time.Second
					_, err = run.Play(t, program)
				}
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("got %v", err)
				}
			})
		}
	}
}

func TestStoreTheRecordersRequests(t *testing.T) {
	if !*update {
		t.Skip("only with -update")
	}
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	playMoves(t, ctest.Build(t, reference.Snake(), c.Options{DOS: turboC(t, "2")}),
		reference.Keys(t, "board/five-meals"))
	found, _ := filepath.Glob(filepath.Join(scratch, "*", "tools", "REQUESTS"))
	requests, _ := os.ReadFile(found[0])
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	writer.Write(requests)
	writer.Close()
	if err := os.WriteFile("testdata/five-meals.requests.gz", packed.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
}

// A gallery is a Player that notes the picture at each getch.
type gallery struct {
	*machine.Script
	pictures []screen.Fingerprint
}

func (g *gallery) Wait(m *machine.Machine, _ machine.Waiting) (recording.Input, error) {
	g.pictures = append(g.pictures, m.Screen.Fingerprint())
	return recording.Keystroke(bios.KeySpace), nil
}

// firstDifferent draws on both sides, and returns the first drawing that differs, or -1.
// If DOS does not get through one, it returns that, and hung.
func firstDifferent(t *testing.T, tc *dos.TurboC, batch []drawings.Drawing) (index int, hung bool) {
	path := reference.Write(t, "drawings.c", drawings.Source(batch...))
	var sides [2]gallery
	for i, options := range []c.Options{{DOS: tc}, {Compiler: &tc.Platform}} {
		program := ctest.Build(t, path, options)
		run := c.RunOptions{Scratch: true}
		run.Fonts.Folders = []string{tc.FontFolder()}
		sides[i].Script = machine.NewScript(recording.Recording{End: recording.NoEnd})
		_, err := machine.Run(t.Context(), program.OnMachine(t.Context(), run), &sides[i], machine.Observers{})
		program.Close()
		if err == nil {
			continue
		}
		givesUp := strings.Contains(err.Error(), "endless loop") || strings.Contains(err.Error(), "division by zero")
		if options.DOS == nil || !givesUp {
			t.Fatal(err)
		}
	}
	for i, picture := range sides[0].pictures {
		if picture != sides[1].pictures[i] {
			return i, false
		}
	}
	if done := len(sides[0].pictures); done < len(batch) {
		return done, true
	}
	return -1, false
}

func TestGeneratedDrawingsMatch(t *testing.T) {
	const batchSize = 40
	for version, count := range map[string]int{"2": *drawingCount, "3": *drawingCount / 10} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			tc, options := turboC(t, version), drawings.Options{}
			lastFont := bgi.GothicFont
			if tc.Platform == platform.TurboCPP3 {
				lastFont = bgi.BoldFont
			}
			for font := bgi.TriplexFont; font <= lastFont; font++ {
				options.Fonts = append(options.Fonts, int(font))
			}
			matched := 0
			for next := 0; matched < count; {
				var batch []drawings.Drawing
				for i := range min(batchSize, count-matched) {
					batch = append(batch, drawings.Generate(*drawingSeed, uint64(next+i), options))
				}
				switch i, hung := firstDifferent(t, tc, batch); {
				case i < 0:
					matched, next = matched+len(batch), next+len(batch)
				case hung: // a blank floodfill can take Turbo C longer than anyone waits, and an overflow can end it
					t.Logf("drawing %d is left out: DOS does not finish it", next+i)
					matched, next = matched+i, next+i+1
				default:
					small := drawings.Shrink(batch[i], func(candidates []drawings.Drawing) int {
						index, _ := firstDifferent(t, tc, candidates)
						return index
					})
					t.Errorf("drawing %d differs: %s", next+i, strings.Join(small, " "))
					matched, next = matched+i+1, next+i+1
				}
			}
		})
	}
}
