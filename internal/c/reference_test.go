package c_test

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// expectLastPicture builds the program in a folder, which must end on the picture that is there.
func expectLastPicture(t *testing.T, source string, options c.Options) {
	t.Parallel()
	shown, err := ctest.Run{Keys: ctest.KeysBeside(t, source)}.Play(t, ctest.Build(t, source, options))
	want := reference.ReadPNG(t, filepath.Join(filepath.Dir(source), "main.png"))
	if n := reference.DifferingPixels(shown.Last, want); n > 0 || err != nil {
		t.Errorf("%d pixels differ; %v\n%s", n, err, shown.Text())
	}
}

// mainSources returns the project, or else the source, of each folder that a pattern matches.
func mainSources(t *testing.T, pattern string, count int) (sources []string) {
	folders, _ := filepath.Glob(reference.Path(pattern))
	if len(folders) != count {
		t.Fatalf("found %d programs in %s, want %d", len(folders), pattern, count)
	}
	for _, folder := range folders {
		projects, _ := filepath.Glob(filepath.Join(folder, "*.PRJ"))
		plain, _ := filepath.Glob(filepath.Join(folder, "main.c*"))
		sources = append(sources, append(projects, plain...)[0])
	}
	return sources
}

func TestTheReferenceProgramsEndOnTheirPictures(t *testing.T) {
	sources := slices.Concat(mainSources(t, "programs/*", 18), mainSources(t, "c/*", 17), mainSources(t, "cpp/*", 8))
	for _, source := range sources {
		t.Run(filepath.Base(filepath.Dir(source)), func(t *testing.T) { expectLastPicture(t, source, c.Options{}) })
	}
}

func TestTheProgramsThatUseTheHardwareEndOnTheirPictures(t *testing.T) {
	names := []string{"ansi-dos", "mk-fp-bios-data", "retrace-port", "text-video-memory", "timer-interrupt"}
	for _, name := range names {
		t.Run(name, func(t *testing.T) { expectLastPicture(t, reference.Path("pc/"+name+"/main.c"), c.Options{}) })
	}
}

func TestTheHostsCompilerGivesThePicturesOfThoseThatNeedNoTurboC(t *testing.T) {
	needTurboC := []string{"dos-files", "forgiven", "old-c", "old-cpp", "score-streams", "streams"}
	for _, source := range mainSources(t, "programs/*", 18) {
		if name := filepath.Base(filepath.Dir(source)); !slices.Contains(needTurboC, name) {
			t.Run(name, func(t *testing.T) { expectLastPicture(t, source, host) })
		}
	}
}

func TestASleepInTheListingIsNotMultiplied(t *testing.T) {
	t.Parallel()
	path := reference.Edited(t, reference.Snake(), "    Start();", "    sleep(1);\n    Start();")
	program := ctest.Build(t, path, c.Options{})
	run := ctest.Run{Keys: &recording.Recording{End: 2}}
	run.CountMoves = true
	if shown, err := run.Play(t, program); err != nil || shown.Clock != 2*time.Minute+time.Second {
		t.Errorf("two moves take %v; %v", shown.Clock, err)
	}
	got := program.NextPictureTime(t.Context(), c.RunOptions{}, recording.Recording{End: 40})
	if got.Round(10*time.Second) != time.Minute {
		t.Errorf("running ahead finds a move of %v", got)
	}
}

// BenchmarkEveryPixel reads and writes each of the 307,200 pixels from C.
func BenchmarkEveryPixel(b *testing.B) {
	program := ctest.Build(b, reference.Path("programs/read-screen/main.c"), c.Options{})
	for b.Loop() {
		if _, err := (ctest.Run{}).Play(b, program); err != nil {
			b.Fatal(err)
		}
	}
}
