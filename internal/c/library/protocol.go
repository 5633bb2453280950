package library

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
)

// Requests and replies are little-endian words of 32 bits, laid out as in runtime/client.c.
const (
	wordSize    = 4
	argCount    = 6
	requestSize = wordSize * (2 + argCount + 1)
	wantsReply  = 0x4000 // a flag on the call's number
	maxData     = 0xffff // a segment, as much as Turbo C could pass
)

var errGarbled = errors.New("garbled request")

// A request is a call from the program, and then its answer. Its data is good until the next is read.
type request struct {
	*call
	address    Address
	args       [argCount]int
	data       []byte
	wantsReply bool

	result int
	answer []byte
}

// An Address is a place in a program's machine code, counted from its main function.
type Address int32

func (r *request) text() string { return string(r.data) }

// words reads the data as an array of int.
func (r *request) words() []int {
	words := make([]int, len(r.data)/wordSize)
	for i := range words {
		words[i] = word(r.data, i)
	}
	return words
}

// give adds ints to the answer.
func (r *request) give(words ...int) { r.answer = appendWords(r.answer, words...) }

func word(data []byte, index int) int {
	return int(int32(binary.LittleEndian.Uint32(data[wordSize*index:])))
}

func appendWords(data []byte, words ...int) []byte {
	for _, w := range words {
		data = binary.LittleEndian.AppendUint32(data, uint32(w))
	}
	return data
}

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

// A pipe is the Go side's end of the connection.
type pipe struct {
	in     *bufio.Reader
	out    io.Writer
	header [requestSize]byte
	data   [maxData]byte
	reply  []byte
}

func (p *pipe) read(r *request, calls []call) error {
	if _, err := io.ReadFull(p.in, p.header[:]); err != nil {
		return err
	}
	number, size := word(p.header[:], 0), word(p.header[:], 2+argCount)
	if number < 0 || number&^wantsReply >= len(calls) || size < 0 || size > maxData {
		return errGarbled
	}
	r.call, r.wantsReply, r.address = &calls[number&^wantsReply], number&wantsReply != 0, Address(word(p.header[:], 1))
	for i := range r.args {
		r.args[i] = word(p.header[:], 2+i)
	}
	r.data, r.result, r.answer = p.data[:size], 0, r.answer[:0]
	if size == 0 {
		return nil
	}
	_, err := io.ReadFull(p.in, r.data)
	return err
}

func (p *pipe) write(r *request, steps, polls, inputs int) error {
	p.reply = append(appendWords(p.reply[:0], r.result, len(r.answer), steps, polls, inputs), r.answer...)
	_, err := p.out.Write(p.reply)
	return err
}
