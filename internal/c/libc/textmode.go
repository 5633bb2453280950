package libc

import (
	"bytes"
	"io"
	"math"
)

const controlZ = 0x1a

func readerBy(read func(rt, handle, int) ([]byte, bool)) binding {
	return fn3(func(r rt, h handle, to pointer, count uint) int {
		data, ok := read(r, h, int(count))
		if !ok {
			return -1
		}
		r.m.Write(to, data)
		return len(data)
	})
}

func writerBy(write func(rt, handle, []byte) bool) binding {
	return fn3(func(r rt, h handle, from pointer, count uint) int {
		if !write(r, h, r.m.Bytes(from, int(count))) {
			return -1
		}
		return int(count)
	})
}

// readRaw is DOS's read. Once the run has ended it fails, so that nothing waits for a line.
func (r *Runtime) readRaw(h handle, count int) (data []byte, ok bool) {
	if r.hasEnded() {
		return nil, false
	}
	r.m.Charge(dosCost + count/2)
	data, err := r.dos.Read(h, count)
	return data, r.dosError(err) == 0
}

// writeRaw is DOS's write.
func (r *Runtime) writeRaw(h handle, data []byte) (ok bool) {
	r.m.Charge(len(data))
	if !r.dos.IsDevice(h) {
		r.m.Charge(dosCost)
	}
	return r.dosError(r.dos.Write(h, data)) == 0
}

// read drops each CR in text mode, where a Ctrl-Z ends the file until the next lseek.
func (r *Runtime) read(h handle, count int) (data []byte, ok bool) {
	if count == 0 || count == math.MaxUint16 || r.mode(h)&sawControlZ != 0 {
		return nil, true
	}
	for {
		raw, ok := r.readRaw(h, count)
		if len(raw) == 0 || r.mode(h)&textMode == 0 {
			return raw, ok
		}
		data, _, hasControlZ := bytes.Cut(raw, []byte{controlZ})
		if hasControlZ {
			r.lseek(h, int32(len(data)-len(raw)), io.SeekCurrent)
			r.setMode(h, r.mode(h)|sawControlZ)
		}
		data = bytes.ReplaceAll(data, []byte("\r"), nil)
		if !hasControlZ && raw[len(raw)-1] == '\r' {
			following, _ := r.readRaw(h, 1)
			data = append(data, following...)
		}
		if len(data) > 0 || hasControlZ {
			return data, true
		}
	}
}

func withCRs(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n")) }

// write puts a CR before each LF in text mode.
func (r *Runtime) write(h handle, data []byte) (ok bool) {
	if len(data) == 0 || len(data) == int(r.maxSize()) {
		return true
	}
	if r.mode(h)&appending != 0 {
		r.lseek(h, 0, io.SeekEnd)
	}
	if r.mode(h)&textMode != 0 {
		r.setMode(h, r.mode(h)&^sawControlZ)
		data = withCRs(data)
	}
	return r.writeRaw(h, data)
}
