package dialect

import (
	"slices"
	"strings"
)

const basicTypes = "void char short int long float double signed unsigned register"

// longestType is the most words that a basic type has, as in "register unsigned long long int".
const longestType = 5

// A scope is what is known of the names in one block.
type scope struct {
	declared map[string]bool // by the block itself, or by its function's parameters
	hoisted  map[string]bool
	lastUse  map[string]int // see [unit.lastUse]
}

// hoistLoopVariables gives a variable declared in a for the scope that it had in
// Turbo C++: the rest of the enclosing block. It leaves alone those that do not need it.
func (u *unit) hoistLoopVariables() {
	scopes := map[int]*scope{}
	for _, loop := range u.uses["for"] {
		block := u.tokens[loop].parent
		if u.at(loop+1) != "(" || !u.is(loop+2, basicTypes) || u.at(block) != "{" {
			continue
		}
		if scopes[block] == nil {
			scopes[block] = &scope{u.declaredIn(block), map[string]bool{}, map[string]int{}}
		}
		u.hoistFrom(loop, scopes[block])
	}
}

func (u *unit) hoistFrom(loop int, s *scope) {
	var kind []string
	first := loop + 2
	for ; u.is(first, basicTypes) && len(kind) < longestType; first++ {
		kind = append(kind, u.at(first))
	}
	names := u.loopVariables(first, u.tokens[loop+1].partner)
	needsHoisting := func(name string) bool {
		if _, known := s.lastUse[name]; !known {
			s.lastUse[name] = u.lastUse(u.tokens[loop].parent, name)
		}
		return s.hoisted[name] || s.lastUse[name] >= u.statementEnd(loop) && !s.declared[name]
	}
	if !slices.ContainsFunc(names, needsHoisting) {
		return
	}
	for i := loop + 2; i < first; i++ {
		u.replace(i, "")
	}
	for _, name := range names {
		if !s.hoisted[name] {
			s.hoisted[name] = true
			u.insert(u.statementStart(loop), strings.Join(kind, " ")+" "+name+";")
		}
	}
}

// loopVariables returns the names that a for declares, or nil if any is a pointer or an array.
func (u *unit) loopVariables(first, end int) (names []string) {
	for i := first; i < end && u.at(i) != ";"; i = u.after(i) {
		if i == first || u.at(i-1) == "," {
			if !u.isName(i) || !u.is(i+1, "= , ;") {
				return nil
			}
			names = append(names, u.at(i))
		}
	}
	return names
}

// statementStart returns the first token of the statement of its block that a token is in.
func (u *unit) statementStart(token int) int {
	i := token
	for u.at(i-1) != "{" && (!u.is(i-1, "; }") || u.at(i) == "else") {
		if start, known := u.statementStarts[i]; known {
			i = start
			break
		}
		i = u.tokens[i-1].partner
		if u.at(i-1) == ":" {
			break
		}
	}
	u.statementStarts[token] = i
	return i
}

// statementEnd returns the token after a statement.
func (u *unit) statementEnd(i int) int {
	end, known := u.statementEnds[i]
	if !known {
		end = u.findStatementEnd(i)
		u.statementEnds[i] = end
	}
	return end
}

func (u *unit) findStatementEnd(i int) int {
	switch u.at(i) {
	case "":
		return i + 1
	case "{":
		return u.after(i)
	case "for", "while", "switch":
		return u.statementEnd(u.after(i + 1))
	case "do":
		return u.statementEnd(u.statementEnd(i + 1))
	case "if":
		end := u.statementEnd(u.after(i + 1))
		if u.at(end) == "else" {
			return u.statementEnd(end + 1)
		}
		return end
	}
	return u.nextSemicolon[i] + 1
}

// lastUse returns the last token of a block that has a name, other than in a loop that declares it anew, or -1.
func (u *unit) lastUse(block int, name string) int {
	uses := u.uses[name]
	first, _ := slices.BinarySearch(uses, block)
	end, _ := slices.BinarySearch(uses, u.tokens[block].partner)
	last, loopEnd := -1, 0
	for _, i := range uses[first:end] {
		switch {
		case i < loopEnd:
		case u.at(i-3) == "for" && u.is(i-1, basicTypes):
			loopEnd = u.statementEnd(i - 3)
		case !u.is(i-1, ". ->"):
			last = i
		}
	}
	return last
}

// declaredIn returns the names that a block, or its function's parameters, declare themselves.
func (u *unit) declaredIn(block int) map[string]bool {
	first := block + 1
	if u.at(block-1) == ")" && !u.is(u.tokens[block-1].partner-1, "for if while switch") {
		first = u.tokens[block-1].partner + 1
	}
	names, declaring := map[string]bool{}, false
	for i := first; i < u.tokens[block].partner; {
		declaring = (declaring || u.is(i, basicTypes)) && !u.is(i, "; {")
		if declaring && (u.is(i-1, basicTypes) || u.at(i-1) == ",") {
			names[u.at(i)] = true
		}
		if i == block {
			i++
		} else {
			i = u.after(i)
		}
	}
	return names
}

// countAfterAssigning takes a statement that starts "k = k". If it goes on with ++ or --,
// Turbo C stored the value first and counted then, where today's compilers lose the count.
func (u *unit) countAfterAssigning(k int) {
	end := u.statementEnd(k) - 1
	if sign := u.at(k + 3); u.is(k+3, "+ -") && u.at(k+4) == sign && u.tokens[k+4].offset == u.tokens[k+3].offset+1 && u.at(end) == ";" {
		u.replace(k+3, "")
		u.replace(k+4, "")
		u.insert(end, ", "+u.at(k)+sign+sign)
	}
}
