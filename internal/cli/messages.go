package cli

import (
	"fmt"
	"os"
	"strconv"
	"sync"
	"time"

	"bgisnake/internal/textfile"
)

// say writes a line of a result.
func say(format string, args ...any) error {
	_, err := fmt.Println(textfile.Printable(fmt.Sprintf(format, args...)))
	return err
}

// tell writes a message for the user. Standard output is for results alone.
func tell(format string, args ...any) {
	fmt.Fprintln(os.Stderr, "bgisnake: "+textfile.Printable(fmt.Sprintf(format, args...)))
}

// noticed has the notices that have been told. The two sides of a comparison run at once.
var noticed sync.Map

// notice tells the user something, once.
func notice(text string) {
	if _, told := noticed.LoadOrStore(text, true); !told {
		tell("%s", text)
	}
}

func noticeAll(texts []string) {
	for _, text := range texts {
		notice(text)
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// formatTime gives a time as people say it, in whole units from 10 on.
func formatTime(d time.Duration) string {
	value, unit := d.Round(time.Microsecond).Seconds(), "s"
	if d.Round(time.Millisecond) < time.Second {
		value, unit = 1000*value, "ms"
	}
	if value < 10 {
		return strconv.FormatFloat(value, 'g', 2, 64) + " " + unit
	}
	return fmt.Sprintf("%.0f %s", value, unit)
}
