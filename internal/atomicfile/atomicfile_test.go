package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func text(content string, err error) func(io.Writer) error {
	return func(w io.Writer) error {
		io.WriteString(w, content)
		return err
	}
}

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	path, failure := filepath.Join(dir, "file"), errors.New("failure")
	if err := errors.Join(Check(path), Write(path, text("old", nil))); err != nil {
		t.Fatal(err)
	}
	if err := Write(path, text(strings.Repeat("new", 10000), failure)); err != failure {
		t.Errorf("got %v", err)
	}
	content, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(dir); string(content) != "old" || len(files) != 1 {
		t.Errorf("the folder has %v, and the file %.20q", files, content)
	}
}

func TestWritesThroughALink(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	err := errors.Join(Write(target, text("old", nil)), os.Symlink(target, link), Write(link, text("new", nil)))
	if err != nil {
		t.Fatal(err)
	}
	if content, _ := os.ReadFile(target); string(content) != "new" {
		t.Errorf("the target has %q", content)
	}
}

func TestErrorsNameTheUsersFile(t *testing.T) {
	dir := t.TempDir()
	for _, path := range []string{dir, filepath.Join(dir, "absent", "file")} {
		for _, err := range []error{Check(path), Write(path, text("", nil))} {
			if err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") {
				t.Errorf("%s: got %v", path, err)
			}
		}
	}
}

func TestAReplacedFileKeepsItsModeAndAReadOnlyOneIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Chmod(path, 0o640),
		Write(path, text("new", nil))); err != nil {
		t.Fatal(err)
	}
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o640 {
		t.Errorf("its mode is %v", info.Mode())
	}
	os.Chmod(path, 0o444)
	for _, err := range []error{Check(path), Write(path, text("newer", nil))} {
		content, _ := os.ReadFile(path)
		if err == nil || !strings.Contains(err.Error(), "read-only") || string(content) != "new" {
			t.Errorf("got %v, and the file has %q", err, content)
		}
	}
}

func TestALinkToNothingSurvivesToo(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.Symlink("target", "link"), Write("link", text("new", nil))); err != nil {
		t.Fatal(err)
	}
	if content, _ := os.ReadFile("target"); string(content) != "new" {
		t.Errorf("the target has %q", content)
	}
}

func TestFilesAreTheSameByIdentityNotBySpelling(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("a", nil, 0o600), os.Link("a", "hard"), os.Symlink("a", "soft"),
		os.Symlink(".", "here"), os.Symlink("new", "ahead")); err != nil {
		t.Fatal(err)
	}
	for pair, want := range map[[2]string]bool{
		{"a", "./a"}: true, {"a", "hard"}: true, {"soft", "a"}: true, {"new", "here/new"}: true, {"new", "ahead"}: true,
		{"a", "new"}: false, {"new", "other"}: false, {os.DevNull, os.DevNull}: false,
	} {
		if err := CheckAll(nil, []Use{{"--png", pair[0]}, {"--gif", pair[1]}}); (err != nil) != want {
			t.Errorf("%v: got %v", pair, err)
		}
	}
}
