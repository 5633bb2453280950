// What all the containers need.
#ifndef __BASE_H
#define __BASE_H
#include <cstdlib>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

// As in MinGW, min and max are not the macros of windows.h once the C++ library is in use.
#undef min
#undef max
#ifndef NOMINMAX
#define NOMINMAX
#endif

// __refuse ends the run with a message, where the real library would throw or do anything at all.
extern "C" void __refuse(const char *message);

inline void __outOfRange(const char *container, size_t index, size_t size) {
    char message[100];
    sprintf(message, "index %d is outside a %s of size %u", (int)index, container, (unsigned)size);
    __refuse(message);
}

inline void *__allocate(size_t count, size_t size) {
    void *memory = count <= INT_MAX / size ? malloc(count * size) : 0;
    if (!memory)
        __refuse("there is no memory left for a container");
    return memory;
}

namespace std {

template <class T> const T &min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> const T &max(const T &a, const T &b) { return a < b ? b : a; }

template <class T> void swap(T &a, T &b) {
    T old = a;
    a = b;
    b = old;
}

template <class It> void reverse(It first, It last) {
    while (first != last && first != --last) {
        swap(*first, *last);
        ++first;
    }
}

// rotate brings middle to the front.
template <class It> void rotate(It first, It middle, It last) {
    reverse(first, middle);
    reverse(middle, last);
    reverse(first, last);
}

template <class It, class Out> Out copy(It first, It last, Out to) {
    for (; first != last; ++first, ++to)
        *to = *first;
    return to;
}

template <class It, class T> void fill(It first, It last, const T &value) {
    for (; first != last; ++first)
        *first = value;
}

template <class It, class Other> bool equal(It first, It last, Other other) {
    for (; first != last; ++first, ++other)
        if (!(*first == *other))
            return false;
    return true;
}

template <class It> int distance(It first, It last) {
    int steps = 0;
    for (; first != last; ++first)
        steps++;
    return steps;
}

template <class It> void advance(It &place, int steps) {
    for (; steps > 0; steps--)
        ++place;
    for (; steps < 0; steps++)
        --place;
}

template <class T> struct less {
    bool operator()(const T &a, const T &b) const { return a < b; }
};

template <class T> struct greater {
    bool operator()(const T &a, const T &b) const { return a > b; }
};

// The order of whatever takes none.
struct __ascending {
    template <class A, class B> bool operator()(A &a, B &b) const { return a < b; }
};

template <class A, class B> struct pair {
    typedef A first_type;
    typedef B second_type;

    A first;
    B second;

    pair() : first(A()), second(B()) {}
    pair(const A &a, const B &b) : first(a), second(b) {}
    template <class C, class D> pair(const pair<C, D> &other) : first(other.first), second(other.second) {}

    bool operator==(const pair &other) const { return first == other.first && second == other.second; }
    bool operator!=(const pair &other) const { return !(*this == other); }
    bool operator<(const pair &other) const {
        return first < other.first || (!(other.first < first) && second < other.second);
    }
    bool operator>(const pair &other) const { return other < *this; }
    bool operator<=(const pair &other) const { return !(other < *this); }
    bool operator>=(const pair &other) const { return !(*this < other); }
};

template <class A, class B> pair<A, B> make_pair(A a, B b) { return pair<A, B>(a, b); }

// __append adds a range to a container. Two integers are no range, but a count and a value.
template <class Container, class It> void __append(Container &container, It from, It to) {
    for (; from != to; ++from)
        container.push_back(*from);
}

#define __APPEND_COPIES(Integer) \
    template <class Container> void __append(Container &container, Integer count, Integer value) { \
        container.resize(container.size() + count, value); \
    }
__APPEND_COPIES(char)
__APPEND_COPIES(short)
__APPEND_COPIES(int)
__APPEND_COPIES(long)
__APPEND_COPIES(unsigned char)
__APPEND_COPIES(unsigned short)
__APPEND_COPIES(unsigned)
__APPEND_COPIES(unsigned long)

// An iterator that is a number, for which its container's __element gives the element.
// No container here keeps a const_iterator from changing an element.
template <class Container, class T> struct __indexed {
    const Container *container;
    int index;

    __indexed() : container(0), index(0) {}
    __indexed(const Container *whole, int at) : container(whole), index(at) {}

    T &operator*() const { return container->__element(index); }
    T *operator->() const { return &container->__element(index); }
    T &operator[](int steps) const { return container->__element(index + steps); }

    __indexed &operator+=(int steps) {
        index += steps;
        return *this;
    }
    __indexed &operator-=(int steps) { return *this += -steps; }
    __indexed &operator++() { return *this += 1; }
    __indexed &operator--() { return *this += -1; }
    __indexed operator++(int) { return __indexed(container, index++); }
    __indexed operator--(int) { return __indexed(container, index--); }
    __indexed operator+(int steps) const { return __indexed(container, index + steps); }
    __indexed operator-(int steps) const { return __indexed(container, index - steps); }
    int operator-(const __indexed &other) const { return index - other.index; }

    bool operator==(const __indexed &other) const { return index == other.index; }
    bool operator!=(const __indexed &other) const { return index != other.index; }
    bool operator<(const __indexed &other) const { return index < other.index; }
    bool operator>(const __indexed &other) const { return index > other.index; }
    bool operator<=(const __indexed &other) const { return index <= other.index; }
    bool operator>=(const __indexed &other) const { return index >= other.index; }
};

// A reverse_iterator.
template <class It, class T> struct __backward {
    It after;

    __backward() {}
    explicit __backward(It place) : after(place) {}

    It base() const { return after; }
    T &operator*() const {
        It place = after;
        return *--place;
    }
    T *operator->() const { return &**this; }

    __backward &operator++() {
        --after;
        return *this;
    }
    __backward &operator--() {
        ++after;
        return *this;
    }
    __backward operator++(int) { return __backward(after--); }
    __backward operator--(int) { return __backward(after++); }
    __backward operator+(int steps) const { return __backward(after - steps); }
    __backward operator-(int steps) const { return __backward(after + steps); }
    int operator-(const __backward &other) const { return other.after - after; }

    bool operator==(const __backward &other) const { return after == other.after; }
    bool operator!=(const __backward &other) const { return after != other.after; }
    bool operator<(const __backward &other) const { return after > other.after; }
};

}

#endif
