package vm

import (
	"encoding/binary"
	"math"
)

// run runs instructions until a function returns to Go, or the run ends.
func (m *Machine) run() {
	for toGo := false; !toGo && m.err == nil; {
		in := m.runPlain(m.code)
		if in == nil {
			m.refuel()
		} else {
			toGo = m.runOther(in)
		}
	}
}

// runOne runs the next instruction, and no other. It reports whether that has returned to Go.
func (m *Machine) runOne() (toGo bool) {
	in := m.stepPlain(m.code)
	return in != nil && m.runOther(in)
}

// stepPlain is [Machine.runPlain] for one instruction.
func (m *Machine) stepPlain(code []Instruction) *Instruction {
	fuel := m.fuel
	m.fuel = 0
	in := m.runPlain(code)
	m.fuel = fuel - 1
	return in
}

// runOther runs an instruction that [Machine.runPlain] has left, or judges one that it has found suspect.
// It reports whether that has returned to Go.
func (m *Machine) runOther(in *Instruction) (toGo bool) {
	r := m.currentWindow()
	switch in.Op {
	case Call:
		m.call(in.To, int(in.A), stackFrame{arguments: in.N})
	case CallLibrary:
		m.callLibrary(in.To, in)
	case CallIndirect:
		m.callIndirect(in, m.Pointer(uint32(r[in.B])))
	case Enter:
		m.enter(in, r)
		m.enterFrame(in, r)
	case Return:
		m.leaveFrame(in, r)
		return m.leave(in, r)
	case FlatEnter:
		m.enterFlat(in, r)
		m.enterFrame(in, r)
	case FlatReturn:
		m.leaveFrame(in, r)
		return m.leaveFlat(r)
	case Div16, Mod16, Div32, Mod32, DivUnsigned, ModUnsigned:
		r[in.A] = m.divide(in.Op, r[in.B], r[in.C])
	case LoadSegment, MakeFar, AddOffset, Linear, Normalize, Copy, PushBlock:
		m.runFar(in, r)
	case LoadSigned8, LoadUnsigned8, Load16, Load32, Store8, Store16, Store32,
		FlatLoadSigned8, FlatLoadUnsigned8, FlatLoad16, FlatLoad32, FlatStore8, FlatStore16, FlatStore32:
		m.checkAccess(in, r, m.evidence)
	case Add16, AddConst16, Sub16, Mul16, MulConst16:
		m.checkArithmetic(in)
	case Probed:
		return m.runProbed()
	case Trap:
		return m.trap()
	default:
		m.runFloat(in, r)
	}
	return false
}

// runPlain runs instructions up to one that it leaves to its caller, or returns nil when the fuel has run out.
// It also returns one that it has run, if that may have been a mistake of the program's.
// It calls no function, which lets Go keep its variables in the processor's registers.
func (m *Machine) runPlain(code []Instruction) *Instruction {
	r, pc := m.currentWindow(), m.pc
	for fuel := m.fuel; fuel >= 0; {
		in := &code[pc]
		pc++
		fuel--
		switch in.Op {
		case Const:
			r[in.A] = in.N
		case Move:
			r[in.A] = r[in.B]

		case LoadSigned8:
			base := r[in.B]
			r[in.A] = int32(int8(m.operand(in, r)[0]))
			if m.segmentMarks(in, base)[0] != 0 {
				return m.suspect(in, base, pc, fuel)
			}
		case LoadUnsigned8:
			base := r[in.B]
			r[in.A] = int32(m.operand(in, r)[0])
			if m.segmentMarks(in, base)[0] != 0 {
				return m.suspect(in, base, pc, fuel)
			}
		case Load16:
			base := r[in.B]
			r[in.A] = int32(int16(binary.LittleEndian.Uint16(m.operand(in, r))))
			if m.segmentMarks(in, base)[0] != 0 {
				return m.suspect(in, base, pc, fuel)
			}
		case Load32:
			base := r[in.B]
			r[in.A] = int32(binary.LittleEndian.Uint32(m.operand(in, r)))
			if m.segmentMarks(in, base)[0] != 0 {
				return m.suspect(in, base, pc, fuel)
			}
		case Store8:
			m.operand(in, r)[0] = byte(r[in.A])
			if m.segmentMarks(in, r[in.B])[0] != 0 || m.mayOverrun(in, r) {
				return m.suspect(in, r[in.B], pc, fuel)
			}
		case Store16:
			binary.LittleEndian.PutUint16(m.operand(in, r), uint16(r[in.A]))
			if binary.LittleEndian.Uint16(m.segmentMarks(in, r[in.B])) != 0 || m.mayOverrun(in, r) {
				return m.suspect(in, r[in.B], pc, fuel)
			}
		case Store32:
			binary.LittleEndian.PutUint32(m.operand(in, r), uint32(r[in.A]))
			if binary.LittleEndian.Uint32(m.segmentMarks(in, r[in.B])) != 0 || m.mayOverrun(in, r) {
				return m.suspect(in, r[in.B], pc, fuel)
			}

		case FlatLoadSigned8:
			base := r[in.B]
			r[in.A] = int32(int8(m.flatOperand(in, r, pc)[0]))
			if m.flatMarks(in, base)[0] != 0 {
				return m.suspect(in, base, pc, fuel)
			}
		case FlatLoadUnsigned8:
			base := r[in.B]
			r[in.A] = int32(m.flatOperand(in, r, pc)[0])
			if m.flatMarks(in, base)[0] != 0 {
				return m.suspect(in, base, pc, fuel)
			}
		case FlatLoad16:
			base := r[in.B]
			r[in.A] = int32(int16(binary.LittleEndian.Uint16(m.flatOperand(in, r, pc))))
			if m.flatMarks(in, base)[0] != 0 {
				return m.suspect(in, base, pc, fuel)
			}
		case FlatLoad32:
			base := r[in.B]
			r[in.A] = int32(binary.LittleEndian.Uint32(m.flatOperand(in, r, pc)))
			if m.flatMarks(in, base)[0] != 0 {
				return m.suspect(in, base, pc, fuel)
			}
		case FlatStore8:
			m.flatOperand(in, r, pc)[0] = byte(r[in.A])
			if m.flatMarks(in, r[in.B])[0] != 0 || m.mayOverrun(in, r) {
				return m.suspect(in, r[in.B], pc, fuel)
			}
		case FlatStore16:
			binary.LittleEndian.PutUint16(m.flatOperand(in, r, pc), uint16(r[in.A]))
			if binary.LittleEndian.Uint16(m.flatMarks(in, r[in.B])) != 0 || m.mayOverrun(in, r) {
				return m.suspect(in, r[in.B], pc, fuel)
			}
		case FlatStore32:
			binary.LittleEndian.PutUint32(m.flatOperand(in, r, pc), uint32(r[in.A]))
			if binary.LittleEndian.Uint32(m.flatMarks(in, r[in.B])) != 0 || m.mayOverrun(in, r) {
				return m.suspect(in, r[in.B], pc, fuel)
			}

		case Add16:
			exact := r[in.B] + r[in.C]
			r[in.A] = int32(int16(exact))
			if overflows(in, exact) {
				return m.suspect(in, exact, pc, fuel)
			}
		case AddConst16:
			exact := r[in.B] + in.N
			r[in.A] = int32(int16(exact))
			if overflows(in, exact) {
				return m.suspect(in, exact, pc, fuel)
			}
		case Sub16:
			exact := r[in.B] - r[in.C]
			r[in.A] = int32(int16(exact))
			if overflows(in, exact) {
				return m.suspect(in, exact, pc, fuel)
			}
		case Mul16:
			exact := r[in.B] * r[in.C]
			r[in.A] = int32(int16(exact))
			if overflows(in, exact) {
				return m.suspect(in, exact, pc, fuel)
			}
		case MulConst16:
			exact := r[in.B] * in.N
			r[in.A] = int32(int16(exact))
			if overflows(in, exact) {
				return m.suspect(in, exact, pc, fuel)
			}
		case Add32:
			r[in.A] = r[in.B] + r[in.C]
		case AddConst32:
			r[in.A] = r[in.B] + in.N
		case Sub32:
			r[in.A] = r[in.B] - r[in.C]
		case Mul32:
			r[in.A] = r[in.B] * r[in.C]
		case And:
			r[in.A] = r[in.B] & r[in.C]
		case Or:
			r[in.A] = r[in.B] | r[in.C]
		case Xor:
			r[in.A] = r[in.B] ^ r[in.C]
		case ShiftLeft:
			r[in.A] = r[in.B] << uint8(r[in.C])
		case ShiftRight:
			r[in.A] = r[in.B] >> uint8(r[in.C])
		case ShiftLogical:
			r[in.A] = int32(uint32(r[in.B]) >> uint8(r[in.C]))

		case ExtendSigned8:
			r[in.A] = int32(int8(r[in.B]))
		case ExtendUnsigned8:
			r[in.A] = int32(uint8(r[in.B]))
		case ExtendSigned16:
			r[in.A] = int32(int16(r[in.B]))
		case ExtendUnsigned16:
			r[in.A] = int32(uint16(r[in.B]))

		case Jump:
			pc = in.To
		case JumpEqual:
			pc = branch(r[in.B] == r[in.C], in, pc)
		case JumpNotEqual:
			pc = branch(r[in.B] != r[in.C], in, pc)
		case JumpLess:
			pc = branch(r[in.B] < r[in.C], in, pc)
		case JumpNotLess:
			pc = branch(r[in.B] >= r[in.C], in, pc)
		case JumpBelow:
			pc = branch(uint32(r[in.B]) < uint32(r[in.C]), in, pc)
		case JumpNotBelow:
			pc = branch(uint32(r[in.B]) >= uint32(r[in.C]), in, pc)
		case JumpEqualConst:
			pc = branch(r[in.B] == in.N, in, pc)
		case JumpNotEqualConst:
			pc = branch(r[in.B] != in.N, in, pc)
		case JumpLessConst:
			pc = branch(r[in.B] < in.N, in, pc)
		case JumpNotLessConst:
			pc = branch(r[in.B] >= in.N, in, pc)

		case Push16:
			m.push16(uint16(r[in.B]))
		case Push32:
			m.push16(uint16(r[in.B] >> 16))
			m.push16(uint16(r[in.B]))
		case FlatPush:
			m.sp -= flatSlot
			binary.LittleEndian.PutUint32(m.flatWord(m.sp, pc), uint32(r[in.B]))
		case SetResult:
			m.result = r[in.B]

		default:
			m.pc, m.fuel = pc, fuel
			return in
		}
	}
	m.pc, m.fuel = pc, -1
	return nil
}

// operand returns the memory from [C:b+N] on.
func (m *Machine) operand(in *Instruction, r *window) []byte {
	offset := int(uint16(r[in.B] + in.N))
	return m.segments[in.C%4][offset : offset+16]
}

// segmentMarks returns the marks from [C:b+N] on.
func (m *Machine) segmentMarks(in *Instruction, b int32) []mark {
	offset := int(uint16(b + in.N))
	return m.shadows[in.C%4][offset : offset+16]
}

func overflows(in *Instruction, exact int32) bool {
	return exact != int32(int16(exact)) && in.Check != Unchecked
}

// suspect ends [Machine.runPlain] after an instruction that needs a closer look.
func (m *Machine) suspect(in *Instruction, evidence, pc int32, fuel int) *Instruction {
	m.evidence, m.pc, m.fuel = evidence, pc, fuel
	return in
}

func branch(taken bool, in *Instruction, next int32) int32 {
	if taken {
		return in.To
	}
	return next
}

func (m *Machine) divide(op Op, dividend, divisor int32) int32 {
	// The processor traps where the quotient does not fit. Turbo C's longs are divided by a routine, which does not.
	isLeastInt := (op == Div16 || op == Mod16) && dividend == math.MinInt16 ||
		m.isFlat && (op == Div32 || op == Mod32) && dividend == math.MinInt32
	switch {
	case divisor == 0:
		m.Stop(ErrDivideByZero)
	case isLeastInt && divisor == -1:
		m.Stop(ErrDivideOverflow)
	case op == Div16 || op == Div32:
		return dividend / divisor
	case op == Mod16 || op == Mod32:
		return dividend % divisor
	case op == DivUnsigned:
		return int32(uint32(dividend) / uint32(divisor))
	default:
		return int32(uint32(dividend) % uint32(divisor))
	}
	return 0
}

// runFar runs an instruction on far pointers, or one that copies through any.
func (m *Machine) runFar(in *Instruction, r *window) {
	b := m.Pointer(uint32(r[in.B]))
	switch in.Op {
	case LoadSegment:
		m.loadSegment(ES, b.Segment())
		target := b.Add(int(in.N))
		if reachesDevices(target.Linear(), 1) {
			m.accessDevice(target)
		}
	case MakeFar:
		number := uint16(DataSegment)
		switch in.C {
		case SS:
			number = m.Program.StackSegment
		case CS:
			number = CodeSegment
		}
		r[in.A] = int32(MakePointer(number, b.Offset()))
	case AddOffset:
		r[in.A] = int32(b.Add(int(r[in.C])))
	case Linear:
		r[in.A] = int32(b.Linear())
	case Normalize:
		r[in.A] = int32(Normalized(int(r[in.B])))
	case Copy:
		to := m.Pointer(uint32(r[in.A]))
		m.checkCopy(in, r)
		m.CheckDevice(to)
		m.CheckDevice(b)
		m.Write(to, m.Bytes(b, int(in.N)))
		m.Charge(int(in.N) / bytesPerInstruction)
	case PushBlock:
		m.CheckDevice(b)
		m.pushBytes(m.Bytes(b, int(in.N)))
		m.Charge(int(in.N) / bytesPerInstruction)
	}
}
