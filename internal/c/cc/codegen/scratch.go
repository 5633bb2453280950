package codegen

import (
	"math/bits"
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
)

// A registerSet has some of the 8086's registers that can hold a variable.
type registerSet uint8

// The registers, in the order in which they are handed out. Turbo C++ 3.0 gives
// a variable one of the last three if there is no other use for it from the declaration to the block's end.
const (
	si registerSet = 1 << iota
	di
	dx
	bx
	cx

	scratchRegisters = dx | bx | cx
)

// freeScratch returns for each statement the registers that Turbo C++'s code leaves alone from there to the last.
// In doubt it says that one is used.
func freeScratch(statements []ir.Stmt) []registerSet {
	sets, free := make([]registerSet, len(statements)), scratchRegisters
	for i := len(statements) - 1; i >= 0 && free != 0; i-- {
		visitor(func(e ir.Expr, _ bool) { free &^= scratchUsedBy(e) }).statement(statements[i])
		if hasSwitch(statements[i]) { // whose table is reached through BX
			free &^= bx
		}
		sets[i] = free
	}
	return sets
}

// scratchUsedBy leaves out what an expression's operands use.
func scratchUsedBy(e ir.Expr) registerSet {
	const wordSize = 2
	t := e.Type()
	if t.Kind == types.Integer && t.Size() > wordSize {
		return scratchRegisters
	}
	switch e := e.(type) {
	case *ir.Update:
		var used registerSet
		visitor(func(part ir.Expr, _ bool) { used |= scratchUsedBy(part) }).expression(e.Result, false)
		return used
	case *ir.Call, *ir.Linear:
		return scratchRegisters
	case *ir.Convert:
		if e.Operand.Type().Kind == types.Float && e.Type().Kind != types.Float { // which is a call too
			return scratchRegisters
		}
	case *ir.Assign:
		if !e.Type().IsScalar() {
			return cx
		}
	case *ir.Deref:
		return bx
	case *ir.Compare:
		return heldOperand(e.Left, e.Right)
	case *ir.Binary:
		return heldOperand(e.Left, e.Right) | scratchForOperator(e)
	}
	return 0
}

// heldOperand returns the register that one operand needs while the other is in AX, if both must be worked out.
func heldOperand(left, right ir.Expr) registerSet {
	isWorkedOut := func(e ir.Expr) bool { return len(ir.Operands(e)) > 0 }
	if isWorkedOut(left) && isWorkedOut(right) {
		return dx
	}
	return 0
}

func scratchForOperator(e *ir.Binary) registerSet {
	const mostSingleShifts = 3 // beyond which the count goes into CL
	constant, isConstant := e.Right.(*ir.Const)
	switch {
	case e.Type().Kind == types.Float:
	case e.Op == ir.ShiftLeft || e.Op == ir.ShiftRight:
		if !isConstant || constant.Value > mostSingleShifts {
			return cx
		}
	case e.Op == ir.Mul && isConstant && bits.OnesCount64(uint64(constant.Value)) == 1:
		if constant.Value > 1<<mostSingleShifts {
			return cx
		}
	case e.Op == ir.Mul:
		return dx
	case (e.Op == ir.Div || e.Op == ir.Mod) && isConstant:
		return dx | bx
	case e.Op == ir.Div || e.Op == ir.Mod:
		return dx
	}
	return 0
}

func hasSwitch(s ir.Stmt) bool {
	switch s := s.(type) {
	case *ir.Switch:
		return true
	case *ir.Block:
		return slices.ContainsFunc(s.Statements, hasSwitch)
	case *ir.If:
		return hasSwitch(s.Then) || hasSwitch(s.Else)
	case *ir.Loop:
		return hasSwitch(s.Body)
	}
	return false
}
