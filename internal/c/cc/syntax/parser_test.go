package syntax

import (
	"fmt"
	"strings"
	"testing"

	"bgisnake/internal/c/token"
)

func parse(text string) (file *File, err *token.Error) {
	var tokens []token.Token
	err = token.Catch(func() {
		scanner := token.NewScanner("a.c", text)
		for len(tokens) == 0 || tokens[len(tokens)-1].Kind != token.EOF {
			if t := scanner.Next(); t.Kind != token.Newline {
				tokens = append(tokens, t)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return Parse(tokens, Options{})
}

// bracket spells an expression with parentheses round each operator.
func bracket(e Expr) string {
	switch e := e.(type) {
	case *Name:
		return e.Text
	case *Prefix:
		return fmt.Sprintf("(%s%s)", e.Text, bracket(e.Operand))
	case *Postfix:
		return fmt.Sprintf("(%s%s)", bracket(e.Operand), e.Text)
	case *Binary:
		return fmt.Sprintf("(%s%s%s)", bracket(e.Left), e.Text, bracket(e.Right))
	case *Assignment:
		return fmt.Sprintf("(%s%s%s)", bracket(e.Target), e.Text, bracket(e.Value))
	case *Conditional:
		return fmt.Sprintf("(%s?%s:%s)", bracket(e.Condition), bracket(e.Yes), bracket(e.No))
	case *Cast:
		return fmt.Sprintf("(cast %s)", bracket(e.Operand))
	case *Call:
		return fmt.Sprintf("(call %s)", bracket(e.Function))
	}
	return fmt.Sprintf("%T", e)
}

func TestExpressions(t *testing.T) {
	for text, want := range map[string]string{
		"a-b-c*d<<e":   "(((a-b)-(c*d))<<e)",
		"a||b&&c|d==e": "(a||(b&&(c|(d==e))))",
		"a=b+=c,d":     "((a=(b+=c)),d)",
		"a?b:c?d:e":    "(a?b:(c?d:e))",
		"a?b=c:d=e":    "(a?(b=c):(d=e))",
		"-*a++":        "(-(*(a++)))",
		"(T)-a+(f)(b)": "((cast (-a))+(call f))",
	} {
		file, err := parse("typedef int T; main() {" + text + ";}")
		if err != nil {
			t.Fatal(err)
		}
		if got := bracket(file.Declarations[1].Body.Statements[0].(*Evaluate).Expr); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestDeclarators(t *testing.T) {
	for text, want := range map[string]string{
		"int *a[3];":                   "* []",
		"int (*a)[3];":                 "[] *",
		"int *(*a[2])(int);":           "* () * []",
		"char far *near *a;":           "far* near*",
		"char *far a;":                 "* far",
		"far char *a;":                 "far*",
		"void interrupt (*a)();":       "() far*",
		"typedef int T; long T, *b;":   "",
		"typedef int T; T (*a)(T, T);": "() *",
	} {
		file, err := parse(text)
		if err != nil {
			t.Fatal(err)
		}
		d := file.Declarations[len(file.Declarations)-1].Declarators[0]
		var parts []string
		for _, derivation := range d.Derivations {
			switch derivation := derivation.(type) {
			case *Pointer:
				parts = append(parts, derivation.Distance+"*")
			case *Array:
				parts = append(parts, "[]")
			case *Function:
				parts = append(parts, "()")
			}
		}
		if got := strings.TrimSpace(strings.Join(parts, " ") + " " + d.Distance); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAnUnclosedStringIsNamed(t *testing.T) {
	if _, err := parse("main() { puts(\"a); }"); err == nil || err.Error() != `a.c:1:15: the closing " is missing` {
		t.Errorf("got %v", err)
	}
}

func TestLimits(t *testing.T) {
	for body, want := range map[string]string{
		strings.Repeat("(", 300):                             "nested deeper than the limit of 200",
		strings.Repeat("{", 300):                             "nested deeper than the limit of 200",
		strings.Repeat("a=", 300):                            "nested deeper than the limit of 200",
		"int " + strings.Repeat("*", 300) + "a;":             "nested deeper than the limit of 200",
		strings.Repeat("a+", MaxChain+2):                     "longer than the limit of 10000",
		strings.Repeat("if(a);else ", 300) + "b;":            "",
		"switch(a){" + strings.Repeat("case 1:", 300) + ";}": "",
	} {
		_, err := parse("main() {" + body + "}")
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Message, want) {
			t.Errorf("%.20s: got %v, want %q", body, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("typedef struct s { int a:3, *b[2]; } T; enum { A };" +
		"f(a) T far *a; { l: for (;;) switch (a->a) case 1: goto l; }")
	f.Add("main() {} enum")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := parse(text); err != nil && err.Pos.Line < 1 {
			t.Fatalf("%v has no place", err)
		}
	})
}
