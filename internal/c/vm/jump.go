package vm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// A context is what setjmp keeps. It fits into Turbo C's jmp_buf.
type context struct {
	PC     int32
	Depth  int32
	SP     uint32
	BP     int32
	SI, DI int16
}

// ErrBadJump is the fault of a longjmp that cannot be made.
var ErrBadJump = errors.New("longjmp to a function that has returned, or out of one that the library has called")

// SetJump is for the routine of setjmp. It notes in a jmp_buf where the call will return to.
func (m *Machine) SetJump(buffer Pointer) {
	r := m.currentWindow()
	c := context{m.pc, int32(len(m.frames)), m.sp, r[BP], int16(r[SI]), int16(r[DI])}
	data, _ := binary.Append(nil, binary.LittleEndian, c) // a context has a fixed size
	m.Write(buffer, data)
}

// LongJump is for the routine of longjmp, whose result becomes that of the call of setjmp.
func (m *Machine) LongJump(buffer Pointer) {
	var c context
	_ = binary.Read(bytes.NewReader(m.Bytes(buffer, binary.Size(c))), binary.LittleEndian, &c) // the size fits
	if !m.canResume(c) {
		m.Stop(ErrBadJump)
		return
	}
	if int(c.Depth) < len(m.frames) {
		m.window = m.frames[c.Depth].window
		m.frames = m.frames[:c.Depth]
	}
	r := m.currentWindow()
	r[BP], r[SI], r[DI] = c.BP, int32(c.SI), int32(c.DI)
	if c.SP > m.sp {
		m.releaseStack(m.StackPointer().Linear(), int(c.SP-m.sp))
	}
	m.pc, m.sp = c.PC, c.SP
}

func (m *Machine) canResume(c context) bool {
	code := m.Program.Code
	followsCall := 0 < c.PC && int(c.PC) < len(code) && code[c.PC-1].Op == CallLibrary
	isOnStack := 0 < c.Depth && int(c.Depth) <= len(m.frames)
	crossesGo := func(f stackFrame) bool { return f.toGo }
	return followsCall && isOnStack && !slices.ContainsFunc(m.frames[c.Depth:], crossesGo)
}
