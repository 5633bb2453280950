// The standard streams have no buffers of their own, so they mix with printf, scanf and getchar.
#include <iostream>

namespace std {

static __stdiobuf inputBuffer(stdin), outputBuffer(stdout), errorBuffer(stderr);
streambuf *__standardOutput = &outputBuffer;

istream cin(&inputBuffer);
ostream cout(&outputBuffer), cerr(&errorBuffer), clog(&errorBuffer);

static bool tieStreams() {
    cin.tie(&cout);
    cerr.tie(&cout);
    cerr.setf(ios::unitbuf);
    return true;
}

static bool areTied = tieStreams();

}
