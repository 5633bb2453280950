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
	if err := errors.Join(Write(target, text("old", nil)), os.Symlink(target, link), Write(link, text("new", nil))); err != nil {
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
