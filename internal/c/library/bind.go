package library

import (
	"reflect"
	"time"

	"bgisnake/bgi"
	"bgisnake/internal/screen"
)

// An input is what a const pointer points to. It may have less than is asked of it.
type input interface {
	text() string
	bytes(count int) []byte
	ints(count int) []int
}

// An output is what any other pointer points to. Each write goes behind the last.
// An int has the size that the program's compiler gives it.
type output interface {
	putBytes(data ...byte)
	putInts(values ...int)
}

// A pointee is either, as the handler's parameter says.
type pointee interface {
	input
	output
}

// maxParameters is how many a handler can have.
const maxParameters = 6

// An invocation is one call that a program makes, as far as it is the same for every builder.
type invocation struct {
	server *server
	caller any // the *Session or *Process

	// These are by the parameter's index. The int at an "int *" is among the numbers.
	numbers  [maxParameters]int
	pointees [maxParameters]pointee

	result  int
	pointed []byte // by a result that is a pointer
}

// bind turns a handler into a function of an invocation.
//
// A handler's first parameter may say what it works on: a *server, *Session, *Process, *bgi.Screen or
// *screen.Conio. The others follow its C signature:
//
//	a number             any integer type, or bool
//	int *                *int
//	const char *         string
//	a const pointer      input
//	any other pointer    output
//	any pointer          vm.Pointer, if only the virtual machine has the call
//
// A result that is a pointer is given as the string or []byte that it is to point to.
func bind(handler any) func(*invocation) {
	switch f := handler.(type) {
	// Reflection would take ten times as long as these, which programs call for each pixel of the screen.
	case func(*bgi.Screen, int, int, bgi.Color):
		return func(v *invocation) { f(v.server.Screen.BGI, v.numbers[0], v.numbers[1], bgi.Color(v.numbers[2])) }
	case func() time.Duration:
		return func(v *invocation) { v.result = int(f()) }
	case func(*bgi.Screen, int, int) bgi.Color:
		return func(v *invocation) { v.result = int(f(v.server.Screen.BGI, v.numbers[0], v.numbers[1])) }
	}
	function := reflect.ValueOf(handler)
	subject, parameters := parametersOf(function.Type())
	return func(v *invocation) {
		arguments := make([]reflect.Value, 0, 1+maxParameters)
		if subject != nil {
			arguments = append(arguments, reflect.ValueOf(v.subject(subject)))
		}
		for i, t := range parameters {
			arguments = append(arguments, v.argument(i, t))
		}
		results := function.Call(arguments)
		if len(results) > 0 {
			v.setResult(results[0])
		}
	}
}

// parametersOf returns the type of what a handler works on, or nil, and those of its other parameters.
func parametersOf(handler reflect.Type) (subject reflect.Type, parameters []reflect.Type) {
	for t := range handler.Ins() {
		if t.Kind() == reflect.Pointer && t.Elem().Kind() == reflect.Struct {
			subject = t
		} else {
			parameters = append(parameters, t)
		}
	}
	return subject, parameters
}

func (v *invocation) subject(t reflect.Type) any {
	switch t {
	case reflect.TypeFor[*server]():
		return v.server
	case reflect.TypeFor[*bgi.Screen]():
		return v.server.Screen.BGI
	case reflect.TypeFor[*screen.Conio]():
		return v.server.Screen.Conio()
	}
	return v.caller
}

func (v *invocation) argument(index int, t reflect.Type) reflect.Value {
	switch t.Kind() {
	case reflect.Bool:
		return reflect.ValueOf(v.numbers[index] != 0)
	case reflect.Pointer:
		return reflect.ValueOf(&v.numbers[index])
	case reflect.String:
		return reflect.ValueOf(v.pointees[index].text())
	case reflect.Interface:
		return reflect.ValueOf(v.pointees[index])
	}
	number := reflect.ValueOf(&v.numbers[index]).Elem()
	if number.Type() == t {
		return number
	}
	return number.Convert(t)
}

func (v *invocation) setResult(result reflect.Value) {
	switch {
	case result.CanInt():
		v.result = int(result.Int())
	case result.CanUint():
		v.result = int(result.Uint())
	case result.Kind() == reflect.Bool:
		v.result = truth(result.Bool())
	case result.Kind() == reflect.String:
		v.pointed = append([]byte(result.String()), 0)
	default:
		v.pointed = result.Bytes()
	}
}

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}
