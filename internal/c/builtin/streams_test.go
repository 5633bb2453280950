package builtin_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/calllog"
	"bgisnake/internal/platform"
	"bgisnake/internal/reference"
)

// Beside each program is what it has printed with the real library: Borland's in DOSBox, or for Windows GNU's.
// The packages dos and cxx have the tests that record them.
func TestTheCPPLibraryPrintsWhatTheRealOneDid(t *testing.T) {
	for folder, p := range map[string]platform.Platform{"turbo": tc3, "windows": windows} {
		sources, _ := filepath.Glob("../cxx/testdata/" + folder + "/*.cpp")
		if len(sources) == 0 {
			t.Fatal("found no programs for", p)
		}
		for _, path := range sources {
			t.Run(folder+"/"+filepath.Base(path), func(t *testing.T) {
				want, err := os.ReadFile(strings.TrimSuffix(path, ".cpp") + ".out")
				if err != nil {
					t.Fatal(err)
				}
				if changes := diff.Diff("real", want, "ours", printedBy(t, path, p)); changes != nil {
					t.Errorf("%s", changes)
				}
			})
		}
	}
}

func printedBy(t *testing.T, path string, p platform.Platform) []byte {
	var printed strings.Builder
	var r run
	r.Disk = dosfile.Disk{Folder: t.TempDir(), Scratch: true}
	r.Log = func(call calllog.Call) {
		if call.Name == calllog.Print {
			printed.WriteString(call.Text)
		}
	}
	if _, err := build(t, path, p).play(t.Context(), r); err != nil {
		t.Error(err)
	}
	return []byte(strings.ReplaceAll(printed.String(), "\r", ""))
}

func playCPP(t *testing.T, p platform.Platform, headers, body, keys string) (shown, error) {
	var code string
	for header := range strings.FieldsSeq(headers) {
		code += "#include <" + header + ">\n"
	}
	if p == windows {
		code += "using namespace std;\n"
	}
	path := reference.Write(t, "a.cpp", code+"int main() { "+body+" return 0; }")
	return build(t, path, p).play(t.Context(), run{events: typed(keys)})
}

// Each screen is the one that Turbo C++ 3.0's build leaves in DOSBox.
func TestTurboCPPStreamsOnTheScreen(t *testing.T) {
	for name, c := range map[string]struct{ body, keys, want string }{
		"an insertion shows at once": {
			`cout << "gone"; clrscr(); cout << 1; cprintf("2"); cout << '3'; printf("4"); _exit(0);`, "", "1234",
		},
		"put and write wait for the next insertion": {
			`cout.put('a'); cout.write("b", 1); clrscr(); printf("1"); cout << "c";`, "", "1abc",
		},
		"or for input": {
			`int n; cout.put('?'); cin >> n; printf("%d", n);`, "7\r", "?7\n7",
		},
		"or for exit": {
			`cout.put('a'); printf("1"); exit(0);`, "", "1a",
		},
		"cin keeps the rest of its line from gets": {
			`int n; char s[9]; cin >> n; gets(s); cout << n << s; cin >> n; cout << n;`, "1 2\rab\r", "1 2\nab\n1ab2",
		},
		"scanf keeps the rest of its line from cin": {
			`int a, b; scanf("%d", &a); cin >> b; cout << a << b;`, "1 2\r3\r", "1 2\n3\n13",
		},
		"getline finds the newline that >> has left": {
			`int n; char s[9]; cin >> n; cin.getline(s, 9); cout << '[' << s << ']';`, "5\r", "5\n[]",
		},
		"after a letter for a number, cin waits no more": {
			`int n = 9; cin >> n; cin >> n; cout << n << !cin;`, "x\r", "x\n92",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, err := playCPP(t, tc3, "conio.h iostream.h stdio.h stdlib.h", c.body, c.keys)
			if err != nil || s.text() != c.want {
				t.Errorf("got %q, want %q; %v", s.text(), c.want, err)
			}
		})
	}
}

func TestWindowsStreamsShareTheConsoleWithStdio(t *testing.T) {
	const body = `int a, b; cout << "gone"; system("cls"); cout.put('?'); scanf("%d", &a); cin >> b;
		cout << a << b; printf("%d", getchar()); _exit(0);`
	const want = "?1 2\n1210"
	if s, err := playCPP(t, windows, "iostream", body, "1 2\r"); err != nil || s.text() != want {
		t.Errorf("got %q, want %q; %v", s.text(), want, err)
	}
}

func TestAMisusedContainerEndsTheRun(t *testing.T) {
	for body, want := range map[string]string{
		`vector<int> v(3); v[3] = 1;`:              "index 3 is outside a vector of size 3",
		`vector<int> v(1); v.erase(v.end());`:      "index 2 is outside a vector of size 1",
		`vector<int> v; v.pop_back();`:             "pop_back on an empty vector",
		`vector<int> v(-1);`:                       "no memory left for a container",
		`deque<int> d(2); d[-1] = 1;`:              "index -1 is outside a deque of size 2",
		`deque<int> d; d.pop_back();`:              "pop_back on an empty deque",
		`queue<int> q; q.pop();`:                   "pop_front on an empty deque",
		`list<int> l; l.front();`:                  "front of an empty list",
		`list<int> l; l.pop_back();`:               "a list has no element to take away there",
		`string s = "ab"; s.at(2);`:                "index 2 is outside a string of size 2",
		`string s = "ab"; cout << s.substr(3, 1);`: "index 3 is outside a string of size 2",
		`stoi("x");`:                               "stoi is given no number",
	} {
		_, err := playCPP(t, windows, "bits/stdc++.h", body, "")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
	}
}
