package library

import "strings"

// A prototype is a call's signature in C, taken apart.
type prototype struct {
	signature  string
	result     cType
	name       string
	parameters []parameter
}

// A parameter is one of a prototype's.
type parameter struct {
	cType
	name string
}

// A cType is a type as C spells it, such as "const char *". A pointer to a function goes by a typedef's name.
type cType string

func (t cType) isPointer() bool { return strings.HasSuffix(string(t), "*") }

// isIntPointer reports whether it points to one int, which the call may read and set.
func (t cType) isIntPointer() bool { return t == "int *" }

// isInput reports whether it points to data that the call only reads.
func (t cType) isInput() bool { return t.isPointer() && strings.HasPrefix(string(t), "const ") }

func parsePrototype(signature string) prototype {
	head, list, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	function := parseParameter(head)
	p := prototype{signature: signature, result: function.cType, name: function.name}
	if list == "void" {
		return p
	}
	for text := range strings.SplitSeq(list, ", ") {
		p.parameters = append(p.parameters, parseParameter(text))
	}
	return p
}

func parseParameter(text string) parameter {
	if text == "..." {
		return parameter{cType: "..."}
	}
	nameAt := strings.LastIndexAny(text, " *") + 1
	return parameter{cType(strings.TrimSpace(text[:nameAt])), text[nameAt:]}
}
