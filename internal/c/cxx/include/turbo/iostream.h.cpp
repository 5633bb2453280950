// The standard streams, and the parts of iostream.h that need more of the C library than mem.h.
#include <io.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <iostream.h>
#include <_filebuf.h>
#include <_numeral.h>
#include <_stdiobuf.h>
#include <_decimal.h>

ostream &ostream::putText(const char *text) { return putField(text, text ? strlen(text) : 0, 0); }

ostream &ostream::putFloat(long double number) {
    __decimal decimal(number, format, digitCount);
    return putField(decimal.text, decimal.length, decimal.signLength);
}

int istream::getFloat(double &number) {
    if (!ipfx())
        return 0;
    __numeral numeral(bp);
    if (numeral.isComplete)
        number = __decimal::parse(numeral.text);
    else
        state |= numeral.next == EOF ? eofbit | failbit : failbit;
    return numeral.isComplete;
}

enum { putbackSize = 4, dataSize = 512 };

filebuf::filebuf(int opened) {
    handle = opened;
    openMode = 0;
    allocated = (char *)malloc(putbackSize + dataSize);
    start = allocated;
    data = allocated ? start + putbackSize : 0;
    end = allocated ? data + dataSize : 0;
    emptyAreas(0);
}

filebuf::~filebuf() {
    if (openMode != 0)
        close();
    else
        overflow(EOF);
    free(allocated);
}

filebuf *filebuf::close() {
    if (handle == EOF)
        return 0;
    int hasFailed = out_waiting() > 0 && sync() == EOF;
    if (::close(handle) != 0)
        hasFailed = 1;
    handle = EOF;
    return hasFailed ? 0 : this;
}

// Unless mayPut is set, the next character that is put goes to overflow.
void filebuf::emptyAreas(int mayPut) {
    setg(start, data, data);
    setp(data, mayPut ? end : data);
}

int filebuf::writeWaiting() {
    int count = out_waiting();
    return count == 0 || write(handle, putStart, count) == count;
}

// unreadBytes is how far the file is ahead of the reader. In text mode each newline is taken to have had a CR.
long filebuf::unreadBytes() {
    long count = in_avail();
    if (!(openMode & ios::binary))
        for (char *p = getNext; p < getEnd; p++)
            count += *p == '\n';
    return count;
}

int filebuf::underflow() {
    int isOnlyForOutput = (openMode & (ios::in | ios::out)) == ios::out;
    if (handle == EOF || isOnlyForOutput)
        return EOF;
    if (getNext < getEnd)
        return (unsigned char)*getNext;
    if (!writeWaiting())
        return EOF;
    int count = read(handle, data, (unsigned)(end - data));
    if (count < 0)
        return EOF;
    emptyAreas(0);
    getEnd += count;
    return count == 0 ? EOF : (unsigned char)*getNext;
}

// What was read ahead is dropped, so that writing after reading, with no seek between, starts too far on.
int filebuf::overflow(int c) {
    int isOnlyForInput = (openMode & (ios::in | ios::out)) == ios::in;
    if (handle == EOF || isOnlyForInput || data == end || !writeWaiting())
        return EOF;
    emptyAreas(1);
    if (c != EOF) {
        *putNext++ = c;
        getNext++;
    }
    return 1;
}

int filebuf::sync() {
    if (putNext > putStart) {
        if (!writeWaiting())
            return EOF;
        emptyAreas(1);
    } else if (getNext < getEnd) {
        long place = lseek(handle, -in_avail(), SEEK_CUR);
        setg(getStart, getNext, getNext);
        setp(getNext, getNext);
        if (place == -1)
            return EOF;
    }
    return 0;
}

streampos filebuf::seekoff(streamoff offset, ios::seek_dir from, int) {
    if (!writeWaiting())
        return EOF;
    if (from == ios::cur && out_waiting() == 0)
        offset -= unreadBytes();
    streampos place = lseek(handle, offset, from == ios::beg ? SEEK_SET : from == ios::cur ? SEEK_CUR : SEEK_END);
    emptyAreas(0);
    return place;
}

// The streams have buffers of their own, so cin does not see what scanf has left of a line, nor scanf what cin has.
static filebuf inputBuffer(0), outputBuffer(1), errorBuffer(2);

istream_withassign cin(&inputBuffer);
ostream_withassign cout(&outputBuffer), cerr(&errorBuffer), clog(&errorBuffer);

static int tieStreams() {
    cin.tie(&cout);
    cerr.tie(&cout);
    clog.tie(&cout);
    cerr.setf(ios::unitbuf);
    if (isatty(1))
        cout.setf(ios::unitbuf);
    return 1;
}

static int areTied = tieStreams();

// Borland's cin gives rubbish from then on. This one goes on working.
void ios::sync_with_stdio() {
    cout.flush();
    clog.flush();
    cin = new __stdiobuf(stdin);
    cout = new __stdiobuf(stdout);
    cerr = new __stdiobuf(stderr);
    clog = cerr.rdbuf();
    cout.setf(unitbuf);
    clog.setf(unitbuf);
}
