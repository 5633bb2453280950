// The manipulators of Turbo C++ 3.0 that take an argument.
#ifndef __IOMANIP_H
#define __IOMANIP_H

#include <iostream.h>

struct __bgi_manipulator {
    void (*apply)(ios &, long);
    long argument;
};

inline ostream &operator<<(ostream &stream, __bgi_manipulator m) { return m.apply(stream, m.argument), stream; }
inline istream &operator>>(istream &stream, __bgi_manipulator m) { return m.apply(stream, m.argument), stream; }

#define __BGI_MANIPULATOR(name, action)                           \
    inline void __bgi_##name(ios &stream, long n) { stream.action; } \
    inline __bgi_manipulator name(long n)                         \
    {                                                             \
        __bgi_manipulator m = {__bgi_##name, n};                  \
        return m;                                                 \
    }

__BGI_MANIPULATOR(setw, width(n))
__BGI_MANIPULATOR(setfill, fill(n))
__BGI_MANIPULATOR(setprecision, precision(n))
__BGI_MANIPULATOR(setiosflags, setf(n))
__BGI_MANIPULATOR(resetiosflags, unsetf(n))
__BGI_MANIPULATOR(setbase, setf(n == 16 ? ios::hex : n == 8 ? ios::oct : ios::dec))

#endif
