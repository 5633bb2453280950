package cprog

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
)

// The layout of requests and replies mirrors runtime/1-bridge.c.
const (
	nameSize    = 16
	wordSize    = 4
	valueCount  = 6
	requestSize = nameSize + wordSize*(1+valueCount+2)
	maxData     = 0xffff
)

var errGarbled = errors.New("garbled request")

// A request is a call from the program. Its slices are good until the next is read.
type request struct {
	name       []byte
	line       int
	args       [valueCount]int
	data       []byte
	wantsReply bool
}

// A reply is the answer to a request.
type reply struct {
	values [valueCount]int
	data   []byte
}

func values(numbers ...int) (r reply) {
	copy(r.values[:], numbers)
	return r
}

// A pipe is the Go side's end of the connection.
type pipe struct {
	in     *bufio.Reader
	out    io.Writer
	header [requestSize]byte
	data   [maxData]byte
	answer []byte
}

func word(data []byte, index int) int {
	return int(int32(binary.NativeEndian.Uint32(data[wordSize*index:])))
}

func (p *pipe) read(r *request) error {
	if _, err := io.ReadFull(p.in, p.header[:]); err != nil {
		return err
	}
	words := p.header[nameSize:]
	r.name, _, _ = bytes.Cut(p.header[:nameSize], []byte{0})
	r.line, r.wantsReply = word(words, 0), word(words, valueCount+2) != 0
	for i := range r.args {
		r.args[i] = word(words, 1+i)
	}
	size := word(words, valueCount+1)
	if size < 0 || size > maxData {
		return errGarbled
	}
	r.data = p.data[:size]
	_, err := io.ReadFull(p.in, r.data)
	return err
}

func (p *pipe) write(r reply) error {
	p.answer = p.answer[:0]
	for _, value := range r.values {
		p.answer = binary.NativeEndian.AppendUint32(p.answer, uint32(value))
	}
	p.answer = append(binary.NativeEndian.AppendUint32(p.answer, uint32(len(r.data))), r.data...)
	_, err := p.out.Write(p.answer)
	return err
}

// points reads the request's data as an array of x, y pairs.
func (r *request) points() []image.Point {
	points := make([]image.Point, len(r.data)/(2*wordSize))
	for i := range points {
		points[i] = image.Pt(word(r.data, 2*i), word(r.data, 2*i+1))
	}
	return points
}
