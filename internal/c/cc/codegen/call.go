package codegen

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

// call makes a call, and returns the register that has all 32 bits of an integer result.
func (g *generator) call(e *ir.Call) vm.Register {
	mark := g.free
	arguments := slices.Backward(e.Arguments)
	if e.Function.Type().Elem.Signature.IsPascal {
		arguments = slices.All(e.Arguments)
	}
	in := vm.Instruction{Op: vm.CallIndirect}
	var noted []vm.Argument
	for _, argument := range arguments {
		g.push(argument)
		in.N += g.frame.stackSize(argument.Type())
		noted = g.appendArgument(noted, argument, in.N)
		g.free = mark
	}

	if o := namedFunction(e.Function); o == nil {
		in.B = g.value(e.Function)
	} else if index := g.Index(o); g.Functions[index].IsImport {
		in.Op, in.To = vm.CallLibrary, g.Functions[index].Entry
		g.noteArguments(noted, in.N)
	} else {
		in.Op, in.To = vm.Call, int32(index) // which becomes its entry once all have one
		g.probeReferences(o, noted, in.N)
	}
	g.free, g.pos = mark, e.Pos
	in.A = g.temporary()
	g.emit(in)
	return in.A
}

// namedFunction returns the function whose address an expression is, or nil.
func namedFunction(pointer ir.Expr) *ir.Object {
	address, ok := pointer.(*ir.Address)
	if !ok {
		return nil
	}
	variable, ok := address.Operand.(*ir.Variable)
	if !ok {
		return nil
	}
	return variable.Object
}

func (g *generator) push(argument ir.Expr) {
	t, value := argument.Type(), g.value(argument)
	switch {
	case isInFloatRegister(t):
		g.emit(vm.Instruction{Op: vm.PushFloat, B: value, To: int32(t.Size())})
	case t.Kind == types.Struct:
		g.emit(vm.Instruction{Op: vm.PushBlock, B: value, N: int32(t.Size())})
	case t.Size() > 2:
		g.emit(vm.Instruction{Op: g.forMemory(vm.Push32), B: value})
	default:
		g.emit(vm.Instruction{Op: g.forMemory(vm.Push16), B: value})
	}
}

// callResult takes of a result what the caller believes to be there, whatever the function has returned.
func (g *generator) callResult(e *ir.Call) vm.Register {
	mark := g.free
	result := g.call(e)
	t := e.Type()
	switch {
	case isInFloatRegister(t):
		return g.define(mark, vm.Instruction{Op: vm.FloatResult})
	case t.IsScalar():
		return g.narrow(mark, result, t)
	}
	return result
}
