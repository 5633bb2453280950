package dosfile

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

func folder(t *testing.T, names ...string) string {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte(name)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestLocate(t *testing.T) {
	disk := Disk{Folder: folder(t, "DATA/Level.txt", "best.txt"), Beside: folder(t, "HELP.TXT")}
	for name, want := range map[string]string{
		`data\LEVEL.TXT`: "DATA/Level.txt", `data/new`: "DATA/new", `C:\TC\BIN\BEST.TXT`: "best.txt", `d:\..\..\x`: "x",
		`\data\level.txt`: "DATA/Level.txt", "help.txt": "help.txt",
	} {
		if got := disk.Locate(name, false); got != filepath.Join(disk.Folder, want) {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
	if got := disk.Locate("help.txt", true); got != filepath.Join(disk.Beside, "HELP.TXT") {
		t.Errorf("a file to read is %s", got)
	}
}

func TestAScratchCopyHasWhatTheProgramNamesAndNoWayOut(t *testing.T) {
	disk := Disk{
		Folder: folder(t, "BEST.TXT", "level1.dat", "ann.sav", "data/MAP", "private.doc"),
		Beside: folder(t, "help.txt"),
	}
	scratch, err := disk.Copy(t.TempDir(),
		[]string{"best.txt", "level%d.dat", ".sav", `DATA\map`, "help.txt", "%s", "Score: %d"})
	if err != nil {
		t.Fatal(err)
	}
	entries, _ := os.ReadDir(scratch.Folder)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if want := []string{"BEST.TXT", "DATA", "ann.sav", "help.txt", "level1.dat"}; !slices.Equal(names, want) {
		t.Errorf("it has %v, want %v", names, want)
	}
	for _, name := range []string{"../x", filepath.Join(disk.Folder, "x")} {
		if got := scratch.Locate(name, false); got != filepath.Join(scratch.Folder, "x") {
			t.Errorf("%s is %s", name, got)
		}
	}
}
