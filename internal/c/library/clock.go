package library

import (
	"time"

	"bgisnake/internal/platform"
)

// dateCalls are the part of dos.h that is about the time of day.
var dateCalls = []*call{
	def(150, waits, "void gettime(struct time *now)", (*server).getTime),
	def(151, waits, "void getdate(struct date *today)", (*server).getDate),
	inVM(waits, "void settime(const struct time *now)", (*server).setTime),
	inVM(waits, "void setdate(const struct date *today)", (*server).setDate),
	inVM(plain, "long dostounix(const struct date *day, const struct time *moment)", dosToUnix),
	inVM(plain, "void unixtodos(long seconds, struct date *day, struct time *moment)", unixToDOS),
	inVM(waits, "void _dos_gettime(struct dostime_t *now)", (*server).getDOSTime).newInTurboCPP(),
	inVM(waits, "void _dos_getdate(struct dosdate_t *today)", (*server).getDOSDate).newInTurboCPP(),
	inVM(waits, "unsigned _dos_settime(const struct dostime_t *now)", (*server).setDOSTime).newInTurboCPP(),
	inVM(waits, "unsigned _dos_setdate(const struct dosdate_t *today)", (*server).setDOSDate).newInTurboCPP(),
}

// hundredth is the smallest part of a second that DOS tells.
const hundredth = 10 * time.Millisecond

// readsPerTick is how often a program reads the clock before it is taken to wait for the next tick.
const readsPerTick = 8

// readClock is [machine.Machine.ReadClock], with the interrupts that a tick brings.
func (s *server) readClock() time.Duration {
	if !s.seesEachTick() {
		return s.ReadClock()
	}
	if s.clockReads.add(s.timePassed(), 1) >= readsPerTick {
		s.awaitTick()
	}
	return s.Clock
}

// now reads the program's clock.
func (s *server) now() time.Time {
	s.readClock()
	return s.timeOfDay()
}

// timeOfDay is what the program's clock says. It is no read of the program's.
func (s *server) timeOfDay() time.Time {
	const march2008 = 0x47e00000 // its low 16 bits are clear, so Borland's srand sees only the seed
	start := s.Now
	if start.IsZero() {
		start = time.Unix(march2008+int64(platform.TurboC2.Seed(s.Seed)), 0).UTC()
	}
	return start.Add(s.clockOffset + s.Clock)
}

func sinceMidnight(t time.Time) time.Duration {
	hour, minute, second := t.Clock()
	return time.Duration((hour*60+minute)*60+second)*time.Second + time.Duration(t.Nanosecond())
}

func hundredths(t time.Time) int { return t.Nanosecond() / int(hundredth) }

func (s *server) delay(milliseconds uint16) {
	d := time.Duration(milliseconds) * time.Millisecond
	if s.Platform == platform.TurboCPP3 && s.timer.isReprogrammed() { // it counts ticks, and takes each for 55 ms
		d = d * time.Duration(s.timer.divisor) / fullCount
	}
	s.letTimePass(d, s.Delay)
}

func (s *server) sleep(seconds uint16) { s.letTimePass(time.Duration(seconds)*time.Second, s.Sleep) }

func (s *server) clock() int {
	s.readClock()
	if s.Platform == platform.WindowsConsole {
		return int(s.Clock.Milliseconds())
	}
	return s.clockTicks()
}

// clockTicks are those since the program began.
func (s *server) clockTicks() int { return int(s.Clock/platform.PCTimerTick) + s.timer.clockOffset }

// biosTicks is the BIOS's count.
func (s *server) biosTicks() int {
	return int(sinceMidnight(s.timeOfDay())/platform.PCTimerTick) + s.timer.tickOffset
}

func (s *server) setBIOSTicks(ticks int) { s.timer.tickOffset += ticks - s.biosTicks() }

func (s *server) ticksSinceMidnight() int {
	s.readClock()
	return s.biosTicks()
}

// setTicks is the command of biostime that sets the count. Any other reads it.
const setTicks = 1

func (s *server) biosTime(command, ticks int) int {
	if command == setTicks {
		s.readClock()
		s.setBIOSTicks(ticks)
	}
	return s.ticksSinceMidnight()
}

// putTime fills a struct time.
func putTime(to output, t time.Time) {
	to.putBytes(byte(t.Minute()), byte(t.Hour()), byte(hundredths(t)), byte(t.Second()))
}

// readTime reads a struct time.
func readTime(given input) (hour, minute, second, hundredths int) {
	t := given.bytes(4)
	return int(t[1]), int(t[0]), int(t[3]), int(t[2])
}

// putDate fills a struct date.
func putDate(to output, t time.Time) {
	to.putInts(t.Year())
	to.putBytes(byte(t.Day()), byte(t.Month()))
}

// readDate reads a struct date.
func readDate(given input) (year int, month time.Month, day int) {
	d := given.bytes(4)
	return given.ints(1)[0], time.Month(d[3]), int(d[2])
}

// dosToUnix and unixToDOS go by UTC, which is the zone that programs start in.
func dosToUnix(date, moment input) int64 {
	year, month, day := readDate(date)
	hour, minute, second, _ := readTime(moment)
	return time.Date(year, month, day, hour, minute, second, 0, time.UTC).Unix()
}

func unixToDOS(seconds int64, date, moment output) {
	t := time.Unix(seconds, 0).UTC()
	putDate(date, t)
	putTime(moment, t)
}

func (s *server) getTime(to output) { putTime(to, s.now()) }

func (s *server) getDate(to output) { putDate(to, s.now()) }

func (s *server) getDOSTime(to output) {
	now := s.now()
	to.putBytes(byte(now.Hour()), byte(now.Minute()), byte(now.Second()), byte(hundredths(now)))
}

func (s *server) getDOSDate(to output) {
	now := s.now()
	to.putBytes(byte(now.Day()), byte(now.Month()))
	to.putInts(now.Year())
	to.putBytes(byte(now.Weekday()))
}

func (s *server) setTime(given input) { s.setTimeOfDay(readTime(given)) }

func (s *server) setDOSTime(given input) (failed bool) {
	t := given.bytes(4)
	hour, minute, second, hundredths := int(t[0]), int(t[1]), int(t[2]), int(t[3])
	return !s.setTimeOfDay(hour, minute, second, hundredths)
}

func (s *server) setTimeOfDay(hour, minute, second, hundredths int) (valid bool) {
	if hour > 23 || minute > 59 || second > 59 || hundredths > 99 {
		return false
	}
	wanted := time.Date(0, 1, 1, hour, minute, second, hundredths*int(hundredth), time.UTC)
	s.clockOffset += sinceMidnight(wanted) - sinceMidnight(s.now())
	return true
}

func (s *server) setDate(given input) { s.setDay(readDate(given)) }

func (s *server) setDOSDate(given input) (failed bool) {
	d := given.bytes(2)
	day, month, year := d[0], d[1], given.ints(2)[1]
	return !s.setDay(year, time.Month(month), int(day))
}

func (s *server) setDay(year int, month time.Month, day int) (valid bool) {
	const firstYear, lastYear = 1980, 2099
	now := s.now()
	midnight := time.Date(year, month, day, 0, 0, 0, 0, now.Location())
	exists := midnight.Month() == month && midnight.Day() == day
	if !exists || year < firstYear || year > lastYear {
		return false
	}
	s.clockOffset += midnight.Add(sinceMidnight(now)).Sub(now)
	return true
}
