package dosfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The recordings of package libc compare a System with DOS. These tests are of what it does on the host.

func contents(t *testing.T, root string) (files []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(filepath.Join(root, name))
		files = append(files, name+"="+string(data))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func write(s *System, name, text string) error {
	h, err := s.Create(name)
	if err != nil {
		return err
	}
	defer s.Close(h)
	return s.Write(h, []byte(text))
}

func TestNoCallLeavesAScratchFolder(t *testing.T) {
	parent := folder(t, "secret", "other/secret", "scratch/sub/file")
	root := filepath.Join(parent, "scratch")
	outside := func() []string {
		isInside := func(file string) bool { return strings.HasPrefix(file, "scratch/") }
		return slices.DeleteFunc(contents(t, parent), isInside)
	}
	before := outside()
	for _, current := range []string{`\`, "sub", "..", `..\..`, parent} {
		for _, name := range []string{
			"..", "../secret", `..\..\secret`, `sub\..\..\secret`, `c:..\secret`, `\..\other`, "../other/", ".", `\`,
			".. /secret", "...", "C:C:../secret", filepath.Join(parent, "secret"), filepath.Join(parent, "other"),
		} {
			s := NewSystem(Disk{Folder: root, Scratch: true}, nil)
			_ = s.ChangeFolder(current)
			if info, err := s.Stat(name); err == nil && info.Size > 0 {
				t.Errorf("in %s, %s is found", current, name)
			}
			found, _ := s.Search(name+"/*.*", Directory)
			if slices.ContainsFunc(found, func(file Info) bool { return file.Name == "SCRATCH" || file.Size == 12 }) {
				t.Errorf("in %s, %s has %v", current, name, found)
			}
			_ = write(s, name, "")
			_ = s.Remove(name)
			_ = s.MakeFolder(name)
			_ = s.RemoveFolder(name)
			_ = s.Rename(name, "moved")
			_ = write(s, "made", "")
			_ = s.Rename("made", name)
			if after := outside(); !slices.Equal(after, before) {
				t.Fatalf("in %s, %s leaves %v", current, name, after)
			}
		}
	}
}

func TestTheRootCannotBeRemovedOrRenamed(t *testing.T) {
	s := NewSystem(Disk{Folder: t.TempDir()}, nil)
	if s.RemoveFolder(`\`) == nil || s.RemoveFolder(".") == nil || s.Rename(".", "../other") == nil {
		t.Error("it can")
	}
}

func TestRenameOntoAFileDestroysNothing(t *testing.T) {
	root := folder(t, "a", "B")
	err := NewSystem(Disk{Folder: root}, nil).Rename("A", "b")
	if got := contents(t, root); err != ErrAccessDenied || !slices.Equal(got, []string{".=", "B=B", "a=a"}) {
		t.Errorf("got %v and %v", err, got)
	}
}

func TestDevicesAreNoFiles(t *testing.T) {
	root := folder(t, "a")
	s := NewSystem(Disk{Folder: root}, nil)
	for _, name := range []string{"nul", "PRN", "Aux.txt", `c:\x\lpt1`, "COM1:"} {
		if err := write(s, name, "text"); err != nil || s.Rename("a", name) == nil || s.MakeFolder(name) == nil {
			t.Errorf("%s is taken for a file: %v", name, err)
		}
	}
	if got := contents(t, root); !slices.Equal(got, []string{".=", "a=a"}) {
		t.Errorf("the folder has %v", got)
	}
}

func TestLongNamesOfTheHostStayApart(t *testing.T) {
	root := folder(t, "highscore1.txt", "highscore2.txt", "my notes.text")
	s := NewSystem(Disk{Folder: root}, nil)
	for _, name := range []string{"highscore3.txt", "highscore4.txt", "HIGHSC~2.TXT"} {
		if err := write(s, name, "from "+name); err != nil {
			t.Fatal(err)
		}
	}
	want := []string{
		".=", "highscore1.txt=highscore1.txt", "highscore2.txt=from HIGHSC~2.TXT", "highscore3.txt=from highscore4.txt",
		"my notes.text=my notes.text",
	}
	if got := contents(t, root); !slices.Equal(got, want) {
		t.Errorf("the folder has %q", got)
	}
	found, _ := s.Search("*.*", 0)
	var names []string
	for _, file := range found {
		names = append(names, file.Name)
	}
	if want := []string{"HIGHSCOR.TXT", "HIGHSC~1.TXT", "HIGHSC~2.TXT", "MYNOTE~1.TEX"}; !slices.Equal(names, want) {
		t.Errorf("a search finds %v", names)
	}
}

func TestTheQuotaCountsWhatFilesHaveGrownBy(t *testing.T) {
	s := NewSystem(Disk{Folder: t.TempDir()}, nil)
	grow := func(name string) error {
		h, _ := s.Create(name)
		defer s.Close(h)
		_, _ = s.Move(h, Quota*2/3, io.SeekStart)
		return s.Write(h, []byte{1})
	}
	if err := errors.Join(grow("a"), grow("a"), s.Remove("a"), grow("b")); err != nil {
		t.Errorf("room is not given back: %v", err)
	}
	if err := grow("c"); err != ErrQuota {
		t.Errorf("a second large file gives %v", err)
	}
	s.used = Quota - 3*entrySize
	for i := range 4 {
		if err := write(s, fmt.Sprint(i), ""); (err == ErrQuota) != (i == 3) {
			t.Errorf("empty file %d gives %v", i, err)
		}
	}
}

func TestAFileBesideTheSourceIsOnlyRead(t *testing.T) {
	s := NewSystem(Disk{Folder: t.TempDir(), Beside: folder(t, "help.txt")}, nil)
	defer s.CloseAll()
	if _, err := s.Open("HELP.TXT", ReadOnly); err != nil {
		t.Error(err)
	}
	if _, err := s.Open("HELP.TXT", ReadWrite); err != ErrFileNotFound || s.Remove("help.txt") == nil {
		t.Errorf("it can be changed: %v", err)
	}
}

func TestAScratchCopyHasWhatASearchCouldFind(t *testing.T) {
	disk := Disk{Folder: folder(t, "a.sav", "B.SAV", "c.doc")}
	scratch, err := disk.Copy(t.TempDir(), []string{"*.sav", "*", "Sure?"})
	want := []string{".=", "B.SAV=B.SAV", "a.sav=a.sav"}
	if got := contents(t, scratch.Folder); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v and %v", got, err)
	}
}

func TestAPathFromDOSsRootIsNeverTheHosts(t *testing.T) {
	other := folder(t, "file")
	name := strings.ReplaceAll(filepath.Join(other, "file"), "/", `\`)
	if _, err := NewSystem(Disk{Folder: t.TempDir()}, nil).Stat(name); err != ErrFileNotFound {
		t.Errorf("%s gives %v", name, err)
	}
}

func TestShortenedNamesAreThoseThatDOSLooksFor(t *testing.T) {
	drive := folder(t, "highscore.data", "best.txt", "levelfile1.dat", "levelfile2.dat", "savedgames/firstgame")
	err := ShortenNames(drive)
	want := []string{
		".=", "HIGHSCOR.DAT=highscore.data", "LEVELFIL.DAT=levelfile1.dat", "SAVEDGAM=",
		"SAVEDGAM/FIRSTGAM=savedgames/firstgame", "best.txt=best.txt", "levelfile2.dat=levelfile2.dat",
	}
	if got := contents(t, drive); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v and %v", got, err)
	}
}
