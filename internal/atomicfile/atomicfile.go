// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"bgisnake/internal/leftover"
)

// Write replaces the file at path with what write produces. If anything fails,
// an existing file stays as it was. The new file has the old one's mode, and a
// read-only one is refused. A device or a pipe is written directly.
func Write(path string, write func(io.Writer) error) error {
	if target, ok := regularTarget(path); ok {
		return replace(path, target, write)
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return describe(path, err)
	}
	defer file.Close()
	return fill(path, file, write)
}

// Check reports whether [Write] could start on path, and leaves nothing behind.
// It also clears away the temporary files that a killed program has left beside it.
func Check(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return describe(path, errors.New("it is a folder"))
	}
	target, ok := regularTarget(path)
	if !ok {
		return nil
	}
	leftover.Sweep(filepath.Dir(target))
	file, err := createBeside(target)
	if err != nil {
		return describe(path, err)
	}
	file.Close()
	return os.Remove(file.Name())
}

// regularTarget follows symbolic links, so that they survive the rename.
func regularTarget(path string) (target string, ok bool) {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return "", false
	}
	return followLinks(path), true
}

// followLinks also follows a link to a file that does not exist yet.
func followLinks(path string) string {
	const maxLinks = 40
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		dir, _ := filepath.Split(path)
		if !filepath.IsAbs(target) {
			target = dir + target // not cleaned, since ".." after a link is not the folder before it
		}
		path = target
	}
	return path
}

func replace(path, target string, write func(io.Writer) error) error {
	file, err := createBeside(target)
	if err != nil {
		return describe(path, err)
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := fill(path, file, write); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return describe(path, err)
	}
	return describe(path, os.Rename(file.Name(), target))
}

// createBeside makes the file that will take target's place.
func createBeside(target string) (*os.File, error) {
	old, err := os.Stat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return nil, err
	case old.Mode().Perm()&0o200 == 0:
		return nil, errors.New("it is read-only")
	default: // a rename would also get past the rights of another owner
		probe, err := os.OpenFile(target, os.O_WRONLY, 0)
		if err != nil {
			return nil, err
		}
		probe.Close()
	}
	dir, _ := filepath.Split(target)
	file, err := os.OpenFile(dir+"."+leftover.Name(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	return file, err
}

func fill(path string, file *os.File, write func(io.Writer) error) error {
	buffer := bufio.NewWriter(file)
	writeErr := write(buffer)
	// A bufio.Writer repeats its error, which tells a full disk from write's own trouble.
	if err := buffer.Flush(); err != nil {
		return describe(path, err)
	}
	return writeErr
}

// describe names the user's file in place of the temporary one.
func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
