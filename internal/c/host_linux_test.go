package c_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func TestChronoAndSleepsHaveTheMachinesTime(t *testing.T) {
	expectPrinted(t, host, map[string]trial{
		"the main thread": today(`#include <chrono>
			#include <thread>
			#include <unistd.h>
			using namespace chrono;
			int main() { auto start = steady_clock::now();
				this_thread::sleep_for(1h); usleep(2000000); sleep(3);
				cout << duration_cast<seconds>(steady_clock::now() - start).count() << ' ';
				cout << system_clock::to_time_t(system_clock::now()) - time(0); }`, "3605 0"),
		"another sleeps by itself": today(`#include <thread>
			int main() { thread([] { this_thread::sleep_for(99ms); }).join(); cout << clock(); }`, "0"),
	})
}

// reaching tries each way to reach the files of the folder in place of %q, by its path and by way of "..".
// It prints what it can read, and then shows that it has files of its own.
const reaching = `#include <filesystem>
#include <fstream>
#include <iostream>
using namespace std;
int main() {
	string absolute = %q, word;
	for (string folder : {absolute, "../../../../../../../.." + absolute}) {
		string kept = folder + "/kept";
		if (ifstream(kept) >> word) cout << word;
		if (FILE *file = fopen(kept.c_str(), "r")) cout << char(fgetc(file));
		ofstream(kept, ios::app) << "spoilt";
		ofstream(folder + "/new") << "new";
		fopen((folder + "/opened").c_str(), "w");
		rename(kept.c_str(), "taken");
		remove(kept.c_str());
		error_code ignored;
		filesystem::resize_file(kept, 1, ignored);
		filesystem::remove_all(folder, ignored);
	}
	ofstream("own") << "own";
	rename("own", "mine");
	if (ifstream("mine") >> word) cout << word;
}`

func hasLandlock() bool {
	_, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	return errno == 0
}

func TestAScratchRunCannotReachTheUsersFilesUnawares(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "kept"), []byte("secret"), 0o600); err != nil {
		t.Fatal(err)
	}
	reacher := trial{name: "a.cpp", code: fmt.Sprintf(reaching, folder)}
	var warning string
	reacher.options.OnNotice = func(text string) { warning = text }
	shown, err := reacher.run(t, host)
	if err != nil {
		t.Fatal(err)
	}
	if !hasLandlock() { // a warning is all that is promised then
		if !strings.Contains(warning, "can reach your files") {
			t.Errorf("it warns only of %q", warning)
		}
		return
	}
	entries, _ := os.ReadDir(folder)
	content, _ := os.ReadFile(filepath.Join(folder, "kept"))
	if shown.Text() != "own" || len(entries) != 1 || string(content) != "secret" {
		t.Errorf("it has printed %q, and left %v with %q", shown.Text(), entries, content)
	}
}
