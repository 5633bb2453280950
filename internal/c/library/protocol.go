package library

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"

	"bgisnake/internal/machine"
)

// Requests and replies are little-endian words of 32 bits, laid out as in runtime/client.c.
const (
	wordSize   = 4
	argCount   = 6
	wantsReply = 0x4000 // a flag on the call's number
	maxData    = 0xffff // a segment, as much as Turbo C could pass
)

// The words of a request, before its data.
const (
	numberWord = iota
	addressWord
	firstArgWord
	sizeWord     = firstArgWord + argCount
	requestWords = sizeWord + 1
)

var errGarbled = errors.New("garbled request")

// An Address is a place in a program's machine code, counted from its main function.
type Address int32

// A request is a call from the program, and then its answer. Its data is good until the next is read.
//
// Numbers come as its args, and so does an "int *", which gets a word of the answer back. What a const
// pointer points to comes as its data. Any other pointer gets the answer, as does a result that is one.
type request struct {
	number     callNumber
	address    Address
	args       [argCount]int
	data       []byte
	wantsReply bool

	result int
	answer []byte
}

// unpack gives each of a call's parameters its argument.
func (r *request) unpack(c *call, v *invocation) {
	v.result, v.pointed = 0, nil
	args := r.args[:]
	for i, p := range c.parameters {
		if p.isPointer() && !p.isIntPointer() {
			v.pointees[i] = r
			continue
		}
		v.numbers[i] = args[0]
		args = args[1:]
	}
}

// pack adds what a call gives back to the answer.
func (r *request) pack(c *call, v *invocation) {
	r.result = v.result
	r.putBytes(v.pointed...)
	for i, p := range c.parameters {
		if p.isIntPointer() {
			r.putInts(v.numbers[i])
		}
	}
}

func (r *request) text() string { return string(r.data) }

func (r *request) bytes(count int) []byte { return r.data[:min(max(count, 0), len(r.data))] }

func (r *request) ints(count int) []int {
	values := make([]int, min(max(count, 0), len(r.data)/wordSize))
	for i := range values {
		values[i] = word(r.data, i)
	}
	return values
}

func (r *request) putBytes(data ...byte) { r.answer = append(r.answer, data...) }

func (r *request) putInts(values ...int) { r.answer = appendWords(r.answer, values...) }

func word(data []byte, index int) int {
	return int(int32(binary.LittleEndian.Uint32(data[wordSize*index:])))
}

func appendWords(data []byte, words ...int) []byte {
	for _, w := range words {
		data = binary.LittleEndian.AppendUint32(data, uint32(w))
	}
	return data
}

// A pipe is the Go side's end of the connection.
type pipe struct {
	in     *bufio.Reader
	out    io.Writer
	header [requestWords * wordSize]byte
	data   [maxData]byte
	reply  []byte
}

func (p *pipe) read(r *request) error {
	header := p.header[:]
	if _, err := io.ReadFull(p.in, header); err != nil {
		return err
	}
	size := word(header, sizeWord)
	if size < 0 || size > maxData {
		return errGarbled
	}
	number := word(header, numberWord)
	*r = request{
		number:     callNumber(number &^ wantsReply),
		address:    Address(word(header, addressWord)),
		data:       p.data[:size],
		wantsReply: number&wantsReply != 0,
		answer:     r.answer[:0],
	}
	for i := range r.args {
		r.args[i] = word(header, firstArgWord+i)
	}
	_, err := io.ReadFull(p.in, r.data)
	return err
}

func (p *pipe) write(r *request, promise machine.Promise) error {
	p.reply = appendWords(p.reply[:0], r.result, len(r.answer), promise.Steps, promise.Polls, promise.Inputs)
	p.reply = append(p.reply, r.answer...)
	_, err := p.out.Write(p.reply)
	return err
}

// order tells the recorder to do something before it gets its reply. It is laid out as one whose size is negative.
func (p *pipe) order(kind orderKind, args [3]int, data []byte) error {
	p.reply = appendWords(p.reply[:0], int(kind), -1, args[0], args[1], args[2])
	p.reply = append(p.reply, data...)
	_, err := p.out.Write(p.reply)
	return err
}
