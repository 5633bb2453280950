package libc

import "math"

var sortCalls = []call{
	{"stdlib search+", "void qsort(void *, size_t, size_t, __compare_t)", proc4(rt.qsort)},
	{"stdlib search+", "void *bsearch(const void *, const void *, size_t, size_t, __compare_t)", fn5(rt.bsearch)},
	{"stdlib search+", "void *lfind(const void *, const void *, size_t *, size_t, __compare_t)", fn5(rt.lfind)},
	{"stdlib search+", "void *lsearch(const void *, void *, size_t *, size_t, __compare_t)", fn5(rt.lsearch)},
}

// A sorter makes the comparisons and exchanges of Borland's quicksort in their order,
// on which the places of equal elements depend. Its methods take indices.
type sorter struct {
	*Runtime
	base     pointer
	width    int
	function pointer
}

func (s sorter) address(i int) pointer { return s.base.Add(i * s.width) }

func (s sorter) order(i, j int) int { return s.callWith(s.function, s.address(i), s.address(j)) }

func (s sorter) swap(i, j int) {
	if s.hasEnded() {
		return
	}
	held := s.m.Bytes(s.address(i), s.width)
	s.memmove(s.address(i), s.address(j), uint(s.width))
	s.m.Write(s.address(j), held)
}

// swapIfAbove reports whether it has swapped.
func (s sorter) swapIfAbove(i, j int) bool {
	isAbove := s.order(i, j) > 0
	if isAbove {
		s.swap(i, j)
	}
	return isAbove
}

func (r *Runtime) qsort(base pointer, count, width uint, compare pointer) {
	if r.isWindows() { // where a wild count is to crash at once
		r.m.From(base, int(min(uint64(count)*uint64(width), math.MaxInt32)))
	}
	if width > 0 {
		sorter{r, base, int(width), compare}.sort(0, int(count))
	}
}

// sort orders the elements from first up to end.
func (s sorter) sort(first, end int) {
	count := end - first
	if count < 2 || s.hasEnded() {
		return
	}
	if count == 2 && !s.isTurboC2() {
		s.swapIfAbove(first, first+1)
		return
	}
	// The median of three becomes the pivot, at the front.
	middle, last := first+count/2, end-1
	s.swapIfAbove(middle, last)
	if !s.swapIfAbove(middle, first) {
		s.swapIfAbove(first, last)
	}
	if count == 3 {
		s.swap(first, middle)
		return
	}
	if s.isTurboC2() {
		high := s.partition(first, last)
		s.sort(high, end)
		s.sort(first, high)
		return
	}
	lowEnd, high := s.partitionInThree(first, last)
	if end-high < lowEnd-first {
		s.sort(high, end)
		s.sort(first, lowEnd)
	} else {
		s.sort(first, lowEnd)
		s.sort(high, end)
	}
}

// partition is Turbo C 2.0's. It returns where the elements begin that are not below the pivot.
func (s sorter) partition(pivot, right int) int {
	left := pivot + 1
	for {
		for s.order(left, pivot) < 0 && left < right {
			left++
		}
		for left < right && s.order(pivot, right) <= 0 {
			right--
		}
		if left < right {
			s.swap(left, right)
			left++
			right--
		}
		if left >= right {
			break
		}
	}
	if s.order(left, pivot) < 0 {
		s.swap(left, pivot)
	}
	return left
}

// partitionInThree is Turbo C++ 3.0's, which gathers what equals the pivot at the front, and then moves
// it to the middle. It returns where the elements below the pivot end, and where those above it begin.
func (s sorter) partitionInThree(pivot, right int) (lowEnd, high int) {
	left, equalEnd := pivot+1, pivot+1
	for {
		for order := s.order(left, pivot); order <= 0; order = s.order(left, pivot) {
			if order == 0 {
				s.swap(left, equalEnd)
				equalEnd++
			}
			if left >= right {
				break
			}
			left++
		}
		for ; left < right; right-- {
			order := s.order(pivot, right)
			if order < 0 {
				continue
			}
			s.swap(left, right)
			if order > 0 {
				left++
				right--
			}
			break
		}
		if left >= right || s.hasEnded() {
			break
		}
	}
	if s.order(left, pivot) <= 0 {
		left++
	}
	for i, j := pivot, left-1; i < equalEnd && j >= equalEnd; i, j = i+1, j-1 {
		s.swap(i, j)
	}
	return pivot + left - equalEnd, left
}

func (r *Runtime) bsearch(key, base pointer, count, width uint, compare pointer) pointer {
	for count > 0 {
		half := count / 2
		middle := base.Add(int(half * width))
		order := r.callWith(compare, key, middle)
		switch {
		case order == 0:
			return middle
		case order < 0:
			count = half
		default:
			base, count = middle.Add(int(width)), count-half-1
		}
	}
	return 0
}

func (r *Runtime) lfind(key, base, countAt pointer, width uint, compare pointer) pointer {
	for i := range r.m.Unsigned(r.int(countAt)) {
		element := base.Add(int(i * width))
		if r.callWith(compare, key, element) == 0 {
			return element
		}
	}
	return 0
}

func (r *Runtime) lsearch(key, base, countAt pointer, width uint, compare pointer) pointer {
	found := r.lfind(key, base, countAt, width, compare)
	if found != 0 {
		return found
	}
	count := r.m.Unsigned(r.int(countAt))
	r.setInt(countAt, int(count)+1)
	return r.memcpy(base.Add(int(count*width)), key, width)
}
