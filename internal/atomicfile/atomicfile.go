// Package atomicfile writes files whole or not at all.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"
)

// Write replaces the file at path with what fill writes. If fill fails or the
// process dies, the old file stays as it was. Once Write returns, the new one is on disk.
func Write(path string, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return writeInPlace(path, fill)
	}

	dir, name := filepath.Split(path)
	draftPath := filepath.Join(dir, "."+name+"."+rand.Text()[:8])
	draft, err := os.OpenFile(draftPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return withPath(path, err)
	}
	defer os.Remove(draftPath)
	defer draft.Close()

	if old != nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	if err := buffered(draft, fill); err != nil {
		return err
	}
	if err := errors.Join(draft.Sync(), draft.Close()); err != nil {
		return withPath(path, err)
	}
	// Windows will not replace a file that is open, as it is for a moment in a virus scanner, so this retries.
	if err := robustio.Rename(draftPath, path); err != nil {
		return withPath(path, err)
	}
	syncDir(filepath.Dir(path))
	return nil
}

// WriteBytes is [Write] for content that is already in memory.
func WriteBytes(path string, content []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// writeInPlace serves devices and pipes, which a rename would destroy.
func writeInPlace(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(buffered(file, fill), file.Close())
}

func buffered(file *os.File, fill func(io.Writer) error) error {
	w := bufio.NewWriterSize(file, 64<<10)
	if err := fill(w); err != nil {
		return err
	}
	return w.Flush()
}

// syncDir makes a rename durable. Some file systems cannot sync a folder, so failure is no error.
func syncDir(path string) {
	if dir, err := openDir(path); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
}

// withPath names the file that the user asked for, rather than our draft of it.
func withPath(path string, err error) error {
	if code, ok := errors.AsType[syscall.Errno](err); ok {
		err = code
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}
