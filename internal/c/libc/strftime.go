package libc

import (
	"fmt"
	"strings"
	"time"
)

func (r *Runtime) ctime(p pointer) pointer { return r.asctime(r.localtime(p)) }

func (r *Runtime) asctime(p pointer) pointer {
	const room = 25 // in __date
	return r.putText(r.global("__date"), prefix(r.formatTime("%c\n", r.loadTM(p)), room))
}

// strftime cuts a text that is too long, and does not fail.
func (r *Runtime) strftime(to pointer, size uint, format text, p pointer) int {
	if size == 0 {
		return 0
	}
	s := prefix(r.formatTime(string(format), r.loadTM(p)), int(size)-1)
	r.putText(to, s)
	return len(s)
}

func (r *Runtime) formatTime(format string, t tm) string {
	var s strings.Builder
	for {
		before, after, _ := strings.Cut(format, "%")
		s.WriteString(before)
		if after == "" {
			return s.String()
		}
		s.WriteString(r.timeField(after[0], t))
		format = after[1:]
	}
}

func (r *Runtime) timeField(letter byte, t tm) string {
	const abbreviated = 3
	twoDigits := func(n int16) string { return fmt.Sprintf("%02d", n) }
	switch letter {
	case 'A':
		return time.Weekday(uint16(t.Weekday) % 7).String()
	case 'B':
		return (time.January + time.Month(uint16(t.Month)%12)).String()
	case 'a', 'b':
		return r.timeField(upper(letter), t)[:abbreviated]
	case 'c':
		return r.formatTime("%a %b %d %X %Y", t)
	case 'd':
		return twoDigits(t.Day)
	case 'H':
		return twoDigits(t.Hour)
	case 'I':
		return twoDigits((t.Hour+11)%12 + 1)
	case 'j':
		return fmt.Sprintf("%03d", t.YearDay+1)
	case 'm':
		return twoDigits(t.Month + 1)
	case 'M':
		return twoDigits(t.Minute)
	case 'p':
		return []string{"AM", "PM"}[oneIf(t.Hour >= 12)]
	case 'S':
		return twoDigits(t.Second)
	case 'U':
		return twoDigits((t.YearDay + 7 - t.Weekday) / 7)
	case 'w':
		return fmt.Sprint(t.Weekday)
	case 'W':
		return twoDigits((t.YearDay + 7 - (t.Weekday+6)%7) / 7)
	case 'x':
		if r.isWindows() {
			return r.formatTime("%m/%d/%y", t)
		}
		return r.formatTime(fmt.Sprintf("%%a %%b %d, %%Y", t.Day), t)
	case 'X':
		return r.formatTime("%H:%M:%S", t)
	case 'y':
		return twoDigits(t.Year % 100)
	case 'Y':
		return fmt.Sprint(firstYear + t.Year)
	case 'Z':
		return r.zone().names[oneIf(t.IsDST != 0)]
	case '%':
		return "%"
	}
	return ""
}
