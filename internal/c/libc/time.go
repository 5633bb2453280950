package libc

import (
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
	value := r.getenv(text("TZ"))
	if value != 0 && r.length(value) > nameLength {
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
	start, end := sundayFrom(time.April, 1), sundayFrom(time.October, 25)
	return z.names[1] != "" && !standard.Before(start) && standard.Before(end)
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

// A tm is a struct tm, of whose ints 16 bits are enough.
type tm struct {
	Second, Minute, Hour, Day, Month, Year, Weekday, YearDay, IsDST int16
}

func (t *tm) fields() []*int16 {
	return []*int16{&t.Second, &t.Minute, &t.Hour, &t.Day, &t.Month, &t.Year, &t.Weekday, &t.YearDay, &t.IsDST}
}

func (r *Runtime) loadTM(from pointer) (t tm) {
	for i, field := range t.fields() {
		*field = int16(r.int(from.Add(i * r.m.IntSize())))
	}
	return t
}

const firstYear = 1900

func (r *Runtime) storeTM(to pointer, t time.Time, isSummer bool) pointer {
	shown := tm{
		int16(t.Second()), int16(t.Minute()), int16(t.Hour()), int16(t.Day()), int16(t.Month() - time.January),
		int16(t.Year() - firstYear), int16(t.Weekday()), int16(t.YearDay() - 1), int16(oneIf(isSummer)),
	}
	for i, field := range shown.fields() {
		r.setInt(to.Add(i*r.m.IntSize()), int(*field))
	}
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
	t, z := r.loadTM(p), r.zone()
	year, month := firstYear+int(t.Year), time.January+time.Month(t.Month)
	shown := time.Date(year, month, int(t.Day), int(t.Hour), int(t.Minute), int(t.Second), 0, time.UTC)
	seconds := z.seconds(shown)
	if seconds < 0 || seconds > math.MaxInt32 {
		return -1
	}
	r.storeTM(p, shown, z.isSummer(shown))
	return int32(seconds)
}
