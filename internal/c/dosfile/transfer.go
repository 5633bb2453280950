package dosfile

import (
	"bytes"
	"io"
	"math"
	"slices"
)

// Read returns up to count bytes. The console gives at most the rest of one line, which ends in CR and LF.
func (s *System) Read(h Handle, count int) ([]byte, error) {
	f, err := s.file(h)
	switch {
	case err != nil:
		return nil, err
	case f.access == WriteOnly:
		return nil, ErrAccessDenied
	case f.device == null || count == 0:
		return nil, nil
	case f.device == console:
		return s.readTyped(count), nil
	}
	data := make([]byte, count)
	count, err = f.host.ReadAt(data, f.position)
	if err != nil && err != io.EOF {
		return nil, ErrAccessDenied
	}
	f.position += int64(count)
	return data[:count], nil
}

func (s *System) readTyped(count int) []byte {
	if len(s.typed) == 0 {
		s.typed = bytes.ReplaceAll(s.terminal.ReadLine(), []byte("\n"), []byte("\r\n"))
	}
	data := slices.Clone(s.typed[:min(count, len(s.typed))])
	s.typed = s.typed[len(data):]
	return data
}

// Write writes all of data. As in DOS, to write nothing makes a file end at its position.
func (s *System) Write(h Handle, data []byte) error {
	f, err := s.file(h)
	switch {
	case err != nil:
		return err
	case f.access == ReadOnly:
		return ErrAccessDenied
	case f.device == console && len(data) > 0:
		s.terminal.Print(data)
		return nil
	case f.device != noDevice:
		return nil
	}
	end := f.position + int64(len(data))
	growth := end - f.size()
	if growth > 0 || len(data) == 0 {
		if err := s.grow(growth); err != nil {
			return err
		}
	}
	if len(data) == 0 {
		return denied(f.host.Truncate(end))
	}
	written, err := f.host.WriteAt(data, f.position)
	f.position += int64(written)
	return denied(err)
}

// Move sets a handle's position as [io.Seeker] does, and returns it. In DOSBox a place before the start is the end.
func (s *System) Move(h Handle, offset int64, whence int) (int64, error) {
	f, err := s.file(h)
	if err != nil || f.device != noDevice {
		return 0, err
	}
	switch whence {
	case io.SeekStart:
	case io.SeekCurrent:
		offset += f.position
	case io.SeekEnd:
		offset += f.size()
	default:
		return 0, ErrBadFunction
	}
	if offset < 0 || offset > math.MaxInt32 {
		offset = f.size()
	}
	f.position = offset
	return offset, nil
}

// Disconnect makes the console a device that takes everything and gives nothing, for when the run is over.
func (s *System) Disconnect() {
	for _, f := range s.handles {
		if f != nil && f.device == console {
			f.device = null
		}
	}
}
