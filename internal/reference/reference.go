package reference

import (
	"cmp"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"bgisnake/internal/recording"
)

// Root returns the top folder of the source tree.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Path returns the place of a reference file such as "board/start.keys".
func Path(name string) string {
	return filepath.Join(Root(), "internal", "reference", "testdata", name)
}

// Names returns the recordings in a folder, as "board/start" and so on.
// It fails if there are fewer than atLeast, so that no test passes on an empty folder.
func Names(t testing.TB, folder string, atLeast int) []string {
	t.Helper()
	paths, _ := filepath.Glob(Path(folder + "/*.frames"))
	if len(paths) < atLeast {
		t.Fatalf("found %d recordings in %s, want %d", len(paths), folder, atLeast)
	}
	for i, path := range paths {
		paths[i] = folder + "/" + strings.TrimSuffix(filepath.Base(path), ".frames")
	}
	return paths
}

// Keys returns a reference game, such as "board/start".
func Keys(t testing.TB, name string) recording.Recording {
	t.Helper()
	rec, err := recording.Load(Path(name + ".keys"))
	if err != nil {
		t.Fatal(err)
	}
	return rec
}

// Text returns the content of a reference file.
func Text(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(Path(name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// ReadPNG decodes the indexed picture at path.
func ReadPNG(t testing.TB, path string) *image.Paletted {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*image.Paletted)
}

// DifferingPixels counts the pixels of want that look different in got.
func DifferingPixels(got, want image.Image) (count int) {
	bounds := want.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			r1, g1, b1, _ := got.At(x, y).RGBA()
			r2, g2, b2, _ := want.At(x, y).RGBA()
			if r1 != r2 || g1 != g2 || b1 != b2 {
				count++
			}
		}
	}
	return count
}

// Original returns the place of a forum post or listing, such as "board-post.txt".
// They are their authors' work and no part of this project, so the test skips without them.
func Original(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(cmp.Or(os.Getenv("BGISNAKE_POSTS"), filepath.Join(Root(), "..", "shared", "original")), name)
	if _, err := os.Stat(path); err != nil {
		Missing(t, name+" is not here; set BGISNAKE_POSTS to the folder with the forum posts")
	}
	return path
}

// Missing skips a test that lacks something, or fails it where BGISNAKE_NO_SKIP is set, as in CI.
func Missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("BGISNAKE_NO_SKIP") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// Snake returns the place of our own snake in C, which shows what the board game's port shows.
func Snake() string { return filepath.Join(Root(), "docs", "examples", "snake.c") }

// Edited returns the place of a copy of a file with edits, which are pairs of old and new text.
func Edited(t testing.TB, path string, edits ...string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	text := string(data)
	for ; len(edits) > 0; edits = edits[2:] {
		if !strings.Contains(text, edits[0]) {
			t.Fatalf("%s does not have %q", path, edits[0])
		}
		text = strings.Replace(text, edits[0], edits[1], 1)
	}
	return Write(t, filepath.Base(path), text)
}

// Write returns the place of a new file, alone in a temporary folder.
func Write(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
