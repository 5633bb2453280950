// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with what write produces. If anything fails,
// an existing file stays as it was. A device or a pipe is written directly.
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
func Check(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return describe(path, errors.New("it is a folder"))
	}
	target, ok := regularTarget(path)
	if !ok {
		return nil
	}
	file, err := createBeside(target)
	if err != nil {
		return describe(path, err)
	}
	file.Close()
	return os.Remove(file.Name())
}

// regularTarget follows symbolic links, so that they survive the rename.
func regularTarget(path string) (target string, ok bool) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", false
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target, true
	}
	return path, true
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

// createBeside is os.CreateTemp with the permissions of an ordinary file.
func createBeside(target string) (*os.File, error) {
	name := filepath.Join(filepath.Dir(target), ".bgisnake-"+rand.Text()+".tmp")
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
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
