package check

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"

	_ "embed"
)

// Runtime is the C++ that must stand before each source in that language.
//
//go:embed runtime.hpp
var Runtime string

// RuntimeVariables is the C that defines what [Runtime] only declares.
const RuntimeVariables = "void (*_new_handler)();\n"

// MaxGenerated is the limit for the instances of templates and the calls of destructors that one source may cause.
const MaxGenerated = 200_000

// cppState is what the checker keeps for C++ alone.
type cppState struct {
	std     *scope
	classes map[*types.Record]*class
	// openClasses counts those that are being defined, and unfinished are instances of templates that wait for that.
	openClasses int
	unfinished  []*class
	// instances are all of them, of which so many have got the members that are defined outside their class.
	instances         []*class
	completeInstances int

	// routines are the functions that are no members, by their names and parameters.
	routines map[string]*routine
	// wanted are those that are used, of which some are checked only for that reason.
	wanted      []*routine
	hasCLinkage bool

	// constants are the values of const variables.
	constants map[*ir.Object]ir.Expr
	// heldConstants are those that get their place at the end of the unit.
	heldConstants []*ir.Object
	// prvalues are the expressions that make a temporary object.
	prvalues map[ir.Expr]*temporary

	startup             *function
	isConstructedGlobal map[*ir.Object]bool
	// staticDestructions destroy the variables that outlast main, in the order in which those were made.
	staticDestructions []ir.Stmt
	generated          int
}

// beginCPP puts bool and std outside the file's scope, so that a program can have those names for its own.
func (c *checker) beginCPP() {
	c.cppState = cppState{
		std: newNamespace(c.global, "std::"), classes: map[*types.Record]*class{}, routines: map[string]*routine{},
		constants: map[*ir.Object]ir.Expr{}, prvalues: map[ir.Expr]*temporary{},
		isConstructedGlobal: map[*ir.Object]bool{},
	}
	c.global.outer.names = map[string]symbol{
		"std": {namespace: c.std}, "bool": {typedef: c.Bool},
		"false": {constant: integer(c.Bool, 0)}, "true": {constant: integer(c.Bool, 1)},
	}
	c.startup = newFunction(c.newProcedure("the constructors of globals"))
	c.function = c.startup
}

// finishCPP checks the functions that have turned out to be used, which may use more.
func (c *checker) finishCPP() {
	c.defineInstanceMembers()
	for i := 0; i < len(c.wanted); i++ {
		if define := c.wanted[i].pending; define != nil {
			c.wanted[i].pending = nil
			define()
			c.defineInstanceMembers()
		}
	}
	c.allotHeldConstants()
	c.unit.Startup = c.keepIfUseful(c.startup)

	cleanup := newFunction(c.newProcedure("the destructors of globals"))
	cleanup.Body.Statements = c.staticDestructions
	slices.Reverse(c.staticDestructions)
	c.unit.Cleanup = c.keepIfUseful(cleanup)
}

func (c *checker) newProcedure(name string) *ir.Object {
	t := types.FunctionOf(c.Void, &types.Signature{IsPrototype: true})
	return &ir.Object{Name: name, Type: t, Storage: ir.Static, IsDefined: true}
}

func (c *checker) keepIfUseful(f *function) *ir.Object {
	if len(f.Body.Statements) == 0 {
		return nil
	}
	c.unit.Functions = append(c.unit.Functions, f.Function)
	return f.Object
}

// generate bounds the work that a small source can cause.
func (c *checker) generate(pos token.Pos, amount int) {
	c.generated += amount
	if c.generated > MaxGenerated {
		token.Fail(pos, "templates and destructors make more code than the limit of %d calls", MaxGenerated)
	}
}

// callRuntime calls a function of [Runtime].
func (c *checker) callRuntime(pos token.Pos, name string, arguments ...ir.Expr) ir.Expr {
	var functions *overloads
	if runtime := c.global.names["__runtime"].namespace; runtime != nil {
		functions = runtime.names[name].functions
	}
	if functions == nil {
		token.Fail(pos, "the name __runtime is the compiler's own")
	}
	return c.callOverloads(functions, invocation{pos: pos, arguments: operandsAt(pos, arguments...)})
}
