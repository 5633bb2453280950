package libc

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"bgisnake/internal/c/vm"
	"bgisnake/internal/c/x87"
)

var timeCalls = []call{
	{"time", "time_t time(time_t *)", fn1(rt.time)},
	{"time", "clock_t clock(void)", elsewhere},
	{"time", "int stime(time_t *)", refused},
	{"time", "double difftime(time_t, time_t)", fn2(rt.difftime)},
	{"time", "void tzset(void)", proc0(func(r rt) { r.zone() })},
	{"time", "struct tm *gmtime(const time_t *)", fn1(rt.gmtime)},
	{"time", "struct tm *localtime(const time_t *)", fn1(rt.localtime)},
	{"time+", "time_t mktime(struct tm *)", fn1(rt.mktime)},
	{"time", "char *asctime(const struct tm *)", fn1(rt.asctime)},
	{"time", "char *ctime(const time_t *)", fn1(rt.ctime)},
	{"time+", "size_t strftime(char *, size_t, const char *, const struct tm *)", fn4(rt.strftime)},
	{"time+", "char *_strdate(char *)", nowAs("01/02/06")},
	{"time+", "char *_strtime(char *)", nowAs("15:04:05")},
	{"sys/timeb", "void ftime(struct timeb *)", proc1(rt.ftime)},
}

// A zone is what the variable TZ says. A time.Time in this package is what a clock shows, marked as UTC.
type zone struct {
	names [2]string // of standard time, and of summer time if there is one
	west  time.Duration
}

// zone is tzset.
func (r *Runtime) zone() zone {
	const nameLength = 3
	z := zone{[2]string{"EST", "EDT"}, 5 * time.Hour}
	if value := r.getenv(text("TZ")); value != 0 && r.length(value) > nameLength {
		s := string(r.text(value))
		summer := strings.TrimLeft(s[nameLength:], "+-0123456789")
		hours, err := strconv.ParseInt(strings.TrimSuffix(s[nameLength:], summer), 10, 8)
		if err == nil {
			z = zone{[2]string{s[:nameLength], prefix(summer, nameLength)}, time.Duration(hours) * time.Hour}
		}
	}
	r.m.SetLong(r.global("timezone"), uint32(z.west/time.Second))
	r.setInt(r.global("daylight"), oneIf(z.names[1] != ""))
	for i, name := range z.names {
		r.putText(r.global("__zones").Add(i*(nameLength+1)), name)
	}
	return z
}

func prefix(s string, most int) string { return s[:min(len(s), most)] }

// isSummer goes by the rule that the United States had from 1987 on.
func (z zone) isSummer(standard time.Time) bool {
	sundayFrom := func(month time.Month, day int) time.Time {
		t := time.Date(standard.Year(), month, day, 2, 0, 0, 0, time.UTC)
		return t.AddDate(0, 0, (7-int(t.Weekday()))%7)
	}
	return z.names[1] != "" && !standard.Before(sundayFrom(time.April, 1)) && standard.Before(sundayFrom(time.October, 25))
}

// seconds returns the time_t at which the zone's clocks show a time.
func (z zone) seconds(shown time.Time) int64 {
	if z.isSummer(shown) {
		shown = shown.Add(-time.Hour)
	}
	return shown.Add(z.west).Unix()
}

func (r *Runtime) time(to pointer) int32 {
	seconds := r.zone().seconds(r.env.Now().UTC())
	if !vm.IsNull(to) {
		r.m.SetLong(to, uint32(seconds))
	}
	return int32(seconds)
}

func (r *Runtime) ftime(to pointer) {
	now, z := r.env.Now().UTC(), r.zone()
	r.store(to, struct {
		Seconds                          int32
		Milliseconds, MinutesWest, IsDST int16
	}{int32(z.seconds(now)), int16(now.Nanosecond() / 1e6), int16(z.west / time.Minute), int16(oneIf(z.isSummer(now)))})
}

func nowAs(layout string) binding {
	return fn1(func(r rt, to pointer) pointer { return r.putText(to, r.env.Now().UTC().Format(layout)) })
}

func (r *Runtime) difftime(later, earlier int32) double { return x87.FromInt(int64(later - earlier)) }

// A tm is a struct tm.
type tm struct {
	Second, Minute, Hour, Day, Month, Year, Weekday, YearDay, IsDST int16
}

const firstYear = 1900

func (r *Runtime) storeTM(to pointer, t time.Time, isSummer bool) pointer {
	r.store(to, tm{
		int16(t.Second()), int16(t.Minute()), int16(t.Hour()), int16(t.Day()), int16(t.Month() - time.January),
		int16(t.Year() - firstYear), int16(t.Weekday()), int16(t.YearDay() - 1), int16(oneIf(isSummer)),
	})
	return to
}

func (r *Runtime) utcAt(p pointer) time.Time { return time.Unix(int64(int32(r.m.Long(p))), 0).UTC() }

func (r *Runtime) gmtime(p pointer) pointer { return r.storeTM(r.global("__tm"), r.utcAt(p), false) }

func (r *Runtime) localtime(p pointer) pointer {
	z := r.zone()
	shown := r.utcAt(p).Add(-z.west)
	isSummer := z.isSummer(shown)
	if isSummer {
		shown = shown.Add(time.Hour)
	}
	return r.storeTM(r.global("__tm"), shown, isSummer)
}

func (r *Runtime) mktime(p pointer) int32 {
	t, z := load[tm](r, p), r.zone()
	year, month := firstYear+int(t.Year), time.January+time.Month(t.Month)
	shown := time.Date(year, month, int(t.Day), int(t.Hour), int(t.Minute), int(t.Second), 0, time.UTC)
	seconds := z.seconds(shown)
	if seconds < 0 || seconds > math.MaxInt32 {
		return -1
	}
	r.storeTM(p, shown, z.isSummer(shown))
	return int32(seconds)
}

func (r *Runtime) ctime(p pointer) pointer { return r.asctime(r.localtime(p)) }

func (r *Runtime) asctime(p pointer) pointer {
	const room = 25 // in __date
	return r.putText(r.global("__date"), prefix(r.formatTime("%c\n", load[tm](r, p)), room))
}

// strftime cuts a text that is too long, and does not fail.
func (r *Runtime) strftime(to pointer, size uint16, format text, p pointer) int {
	if size == 0 {
		return 0
	}
	s := prefix(r.formatTime(string(format), load[tm](r, p)), int(size)-1)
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
