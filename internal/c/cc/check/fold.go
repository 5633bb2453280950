package check

import (
	"cmp"
	"math"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/c/x87"
)

func integer(t *types.Type, value int64) *ir.Const {
	return &ir.Const{Typed: typed(t), Value: t.Wrap(value)}
}

func (c *checker) truth(holds bool) *ir.Const {
	if holds {
		return integer(c.truthType(), 1)
	}
	return integer(c.truthType(), 0)
}

// truthType returns that of a comparison.
func (c *checker) truthType() *types.Type {
	if c.isCPP && c.isWindows {
		return c.Bool
	}
	return c.Int
}

func (c *checker) isBool(t *types.Type) bool {
	return (c.isCPP || c.isWindows) && types.Same(t, c.Bool)
}

// float returns a constant as it is written. Turbo C 2.0 keeps all the 8087's bits of it, so that (int)(0.7*10) is 7.
func (c *checker) float(t *types.Type, value x87.Float) *ir.FloatConst {
	if c.isTurboC2 {
		return &ir.FloatConst{Typed: typed(t), Value: value}
	}
	return rounded(t, value)
}

func rounded(t *types.Type, value x87.Float) *ir.FloatConst {
	return &ir.FloatConst{Typed: typed(t), Value: vm.RoundFloat(value, t.Size())}
}

func isConstant(x ir.Expr) bool {
	switch x.(type) {
	case *ir.Const, *ir.FloatConst:
		return true
	}
	return false
}

// isBeyondFolding reports whether a constant has all 64 bits and no sign, which the arithmetic here cannot hold.
func isBeyondFolding(x ir.Expr) bool {
	constant, ok := x.(*ir.Const)
	return ok && constant.Value < 0 && x.Type().Unsigned
}

func areFoldable(left, right ir.Expr) bool {
	return isConstant(left) && isConstant(right) && !isBeyondFolding(left) && !isBeyondFolding(right)
}

// foldConversion returns a constant in another type, or nil.
func (c *checker) foldConversion(x ir.Expr, to *types.Type) ir.Expr {
	if !to.IsScalar() || isBeyondFolding(x) {
		return nil
	}
	switch x := x.(type) {
	case *ir.Const:
		needsSegment := x.Type().Kind == types.Pointer && !x.Type().IsFar() && to.IsFar() && x.Value != 0
		switch {
		case to.Kind == types.Float:
			return rounded(to, x87.FromInt(x.Value))
		case !needsSegment:
			return convertedInteger(x, to)
		}
	case *ir.FloatConst:
		if to.Kind == types.Float {
			return rounded(to, x.Value)
		}
		return integer(to, truncate(x.Value, to))
	}
	return nil
}

// convertedInteger keeps an overflow, unless the true result is back, as in "unsigned size = 320 * 200".
func convertedInteger(x *ir.Const, to *types.Type) *ir.Const {
	converted := integer(to, x.Value)
	if x.Overflow != nil && x.Overflow.Result != converted.Value {
		converted.Overflow = x.Overflow
	}
	return converted
}

// noteOverflow leaves in a folded constant the first overflow that has led to it, for the machine to report.
func noteOverflow(pos token.Pos, op ir.Op, left, right, folded ir.Expr) {
	result, isInteger := folded.(*ir.Const)
	if !isInteger {
		return
	}
	a, b := left.(*ir.Const), right.(*ir.Const)
	result.Overflow = cmp.Or(a.Overflow, b.Overflow)
	exact := foldIntegers(op, a.Value, b.Value)
	if result.Overflow == nil && ir.CanOverflow(op, result.Type()) && exact != result.Value {
		result.Overflow = &ir.Overflow{Pos: pos, Result: exact}
	}
}

// truncate stops at the ends of a long, and makes -1 of any negative number that is to have no sign.
func truncate(x x87.Float, to *types.Type) int64 {
	n := x.Int64()
	switch {
	case to.IsWide():
	case to.Unsigned && int64(uint32(n)) != n:
		return -1
	case !to.Unsigned && int64(int32(n)) != n:
		return math.MinInt32
	}
	return n
}

var orders = map[x87.Order]int{x87.Less: -1, x87.Equal: 0, x87.Greater: 1, x87.Unordered: -1}

func compareConstants(left, right ir.Expr) (order int, ok bool) {
	if !areFoldable(left, right) {
		return 0, false
	}
	if a, isFloat := left.(*ir.FloatConst); isFloat {
		return orders[a.Value.Compare(right.(*ir.FloatConst).Value)], true
	}
	return cmp.Compare(left.(*ir.Const).Value, right.(*ir.Const).Value), true
}

// fold returns what an operator makes of two constants, or nil. It leaves a division by zero to fail when it is run.
func (c *checker) fold(op ir.Op, left, right ir.Expr) ir.Expr {
	if !areFoldable(left, right) {
		return nil
	}
	if a, isFloat := left.(*ir.FloatConst); isFloat {
		// Both compilers work with all the 8087's bits, and round only to convert.
		return &ir.FloatConst{Typed: a.Typed, Value: foldFloats(op, a.Value, right.(*ir.FloatConst).Value)}
	}
	a, b := left.(*ir.Const).Value, right.(*ir.Const).Value
	if b == 0 && (op == ir.Div || op == ir.Mod) {
		return nil
	}
	return integer(left.Type(), foldIntegers(op, a, b))
}

func foldFloats(op ir.Op, a, b x87.Float) x87.Float {
	switch op {
	case ir.Add:
		return a.Add(b)
	case ir.Sub:
		return a.Sub(b)
	case ir.Mul:
		return a.Mul(b)
	}
	return a.Div(b)
}

func foldIntegers(op ir.Op, a, b int64) int64 {
	switch op {
	case ir.Add:
		return a + b
	case ir.Sub:
		return a - b
	case ir.Mul:
		return a * b
	case ir.Div:
		return a / b
	case ir.Mod:
		return a % b
	case ir.And:
		return a & b
	case ir.Or:
		return a | b
	case ir.Xor:
		return a ^ b
	case ir.ShiftLeft:
		return a << uint8(b)
	}
	return a >> uint8(b)
}
