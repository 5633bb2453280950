package dosfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func read(s *System, name string) string {
	h, err := s.Open(name, ReadOnly)
	if err != nil {
		return err.Error()
	}
	defer s.Close(h)
	data, _ := s.Read(h, 100)
	return string(data)
}

func TestNothingOutsideTheFolderIsChanged(t *testing.T) {
	parent := folder(t, "notes", "other/notes", "game/sub/file")
	root := filepath.Join(parent, "game")
	for link, target := range map[string]string{"door": "../other", "alias": "../notes"} {
		if err := os.Symlink(target, filepath.Join(root, link)); err != nil {
			t.Skip(err)
		}
	}
	outside := func() []string {
		return slices.DeleteFunc(contents(t, parent), func(file string) bool {
			return strings.HasPrefix(file, "game/")
		})
	}
	before := outside()
	for _, current := range []string{`\`, "sub", "door"} {
		for _, name := range []string{
			"notes", "new", "../notes", `..\other\notes`, `..\..\notes`, `sub\..\..\new`, "../other", "door/notes",
			"door/new", "alias", filepath.Join(parent, "other/notes"), filepath.Join(parent, "new"), root + "/../notes",
		} {
			s := NewSystem(Disk{Folder: root}, nil)
			_ = write(s, `\made`, "")
			_ = s.ChangeFolder(current)
			for call, do := range []func() error{
				func() error { return write(s, name, "changed") },
				func() error { return s.Rename(name, `\moved`) },
				func() error { return s.Remove(name) },
				func() error { return s.MakeFolder(name) },
				func() error { return s.RemoveFolder(name) },
				func() error { return s.Rename(`\made`, name) },
			} {
				_ = do()
				if after := outside(); !slices.Equal(after, before) {
					t.Fatalf("in %s, call %d on %s leaves %v", current, call, name, after)
				}
			}
		}
	}
}

func TestWhereAPathOutOfTheFolderIsWritten(t *testing.T) {
	parent := folder(t, "best", "other/map", "game/sub/file")
	disk := Disk{Folder: filepath.Join(parent, "game")}
	s := NewSystem(disk, nil)
	for name, want := range map[string]string{`..\BEST`: "best", filepath.Join(parent, "other/map"): "other/map"} {
		if got := read(s, name); got != want {
			t.Errorf("%s has %q", name, got)
		}
	}
	for name, want := range map[string]string{
		`..\best`: "best", `..\..\SUB\a`: "sub/a", `C:\TC\BIN\SCORE.DAT`: "SCORE.DAT",
		filepath.Join(parent, "other/map"): "map", filepath.Join(disk.Folder, "sub/b"): "sub/b",
	} {
		err := write(s, name, name)
		if data, _ := os.ReadFile(filepath.Join(disk.Folder, want)); string(data) != name || read(s, name) != name {
			t.Errorf("%s gives %v, and is read back as %q", name, err, read(s, name))
		}
	}
	if err := write(s, `..\other\map`, ""); err != ErrPathNotFound {
		t.Errorf("a folder that the disk lacks gives %v", err)
	}
	if got := read(NewSystem(disk, nil), `..\..\SUB\a`); got != `..\..\SUB\a` {
		t.Errorf("the next run reads %q", got)
	}
}
