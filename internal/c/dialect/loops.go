package dialect

const basicTypes = "void char short int long float double signed unsigned register"

// hoistLoopVariables gives a variable declared in a for the scope that it had in
// Turbo C++: the rest of the enclosing block. It leaves alone those that do not need it.
func (u *unit) hoistLoopVariables() {
	type variable struct {
		block int
		name  string
	}
	hoisted := map[variable]bool{}
	for loop := range u.tokens {
		block := u.tokens[loop].parent
		if u.at(loop) != "for" || u.at(loop+1) != "(" || !u.is(loop+2, basicTypes) || block < 0 {
			continue
		}
		first, kind := loop+2, ""
		for ; u.is(first, basicTypes); first++ {
			kind += u.at(first) + " "
		}
		names, needed := u.loopVariables(first), false
		for _, name := range names {
			needed = needed || hoisted[variable{block, name}] || u.usedAfter(loop, name) && !u.declaredIn(block, name)
		}
		if !needed {
			continue
		}
		for i := loop + 2; i < first; i++ {
			u.replace(i, "")
		}
		for _, name := range names {
			if !hoisted[variable{block, name}] {
				hoisted[variable{block, name}] = true
				u.insert(u.statementStart(loop), kind+name+";")
			}
		}
	}
}

// loopVariables returns the names that a for declares, or nil if any is a pointer or an array.
func (u *unit) loopVariables(first int) (names []string) {
	for i := first; i < len(u.tokens) && u.at(i) != ";"; i = u.after(i) {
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
func (u *unit) statementStart(i int) int {
	for !u.is(i-1, "; { }") || u.at(i) == "else" {
		if i = u.tokens[i-1].partner; u.at(i-1) == ":" {
			break
		}
	}
	return i
}

// statementEnd returns the token after a statement.
func (u *unit) statementEnd(i int) int {
	switch u.at(i) {
	case "{":
		return u.after(i)
	case "for", "while", "switch":
		return u.statementEnd(u.after(i + 1))
	case "do":
		return u.statementEnd(u.statementEnd(i + 1))
	case "if":
		if i = u.statementEnd(u.after(i + 1)); u.at(i) == "else" {
			return u.statementEnd(i + 1)
		}
		return i
	}
	for i < len(u.tokens) && u.at(i) != ";" {
		i = u.after(i)
	}
	return i + 1
}

// usedAfter reports whether the rest of a loop's block has a name, other than in a loop that declares it anew.
func (u *unit) usedAfter(loop int, name string) bool {
	for i := u.statementEnd(loop); i < u.tokens[u.tokens[loop].parent].partner; i++ {
		if u.at(i) == "for" && u.is(i+2, basicTypes) && u.at(i+3) == name {
			i = u.statementEnd(i) - 1
		} else if u.at(i) == name && !u.is(i-1, ". ->") {
			return true
		}
	}
	return false
}

// declaredIn reports whether a block, or its function's parameters, declare a name themselves.
func (u *unit) declaredIn(block int, name string) bool {
	first := block + 1
	if u.at(block-1) == ")" && !u.is(u.tokens[block-1].partner-1, "for if while switch") {
		first = u.tokens[block-1].partner + 1
	}
	for i, declaring := first, false; i < u.tokens[block].partner; {
		declaring = (declaring || u.is(i, basicTypes)) && !u.is(i, "; {")
		if declaring && u.at(i) == name && (u.is(i-1, basicTypes) || u.at(i-1) == ",") {
			return true
		}
		if i++; i-1 != block {
			i = u.after(i - 1)
		}
	}
	return false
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
