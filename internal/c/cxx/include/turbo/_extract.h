// Input as Turbo C++ has it.

// A stream with only eofbit gives nothing more, and yet does not fail.
int istream::ipfx(int need) {
    taken = 0;
    if (state != goodbit)
        return 0;
    if (tiedStream && (need == 0 || need > bp->in_avail()))
        tiedStream->flush();
    if (need == 0 && (format & skipws)) {
        eatwhite();
        if (state & eofbit)
            state |= failbit;
    }
    return state == goodbit;
}

void istream::eatwhite() {
    int c = bp->sgetc();
    while (isSpace(c)) {
        taken++;
        c = bp->snextc();
    }
    if (c == EOF)
        state |= eofbit;
}

inline istream &ws(istream &stream) {
    long old = stream.setf(ios::skipws);
    stream.ipfx();
    stream.flags(old);
    return stream;
}

istream &istream::operator>>(char *word) {
    char *end = word;
    if (ipfx()) {
        int room = width(0) - 1; // there is no limit if it starts below 0
        int c = 0;
        while (room != 0) {
            c = bp->sgetc();
            if (c == EOF || isSpace(c))
                break;
            *end++ = bp->sbumpc();
            if (room > 0)
                room--;
        }
        if (c == EOF)
            state |= end == word ? eofbit | failbit : eofbit;
    }
    *end = 0;
    return *this;
}

istream &istream::operator>>(char &c) {
    if (!ipfx())
        return *this;
    int isWaiting = bp->in_avail() > 0;
    int next = bp->sbumpc();
    if (next == EOF)
        state |= eofbit | failbit;
    else if (!isWaiting)
        taken = 1;
    c = next;
    return *this;
}

// getInteger reports whether it has looked for a number, which is 0 if there was none.
// With no base set, 010 is octal and 0x10 hexadecimal. A number that is too large wraps,
// and one that ends with the file does not set eofbit.
int istream::getInteger(unsigned long &number, int &isNegative) {
    if (!ipfx())
        return 0;
    int c = bp->sgetc();
    isNegative = c == '-';
    if (c == '-' || c == '+')
        c = bp->snextc();

    int base = radix();
    int hasDigits = 0;
    if (!(format & basefield) && c == '0') {
        c = bp->snextc();
        hasDigits = c != 'x' && c != 'X';
        base = hasDigits ? 8 : 16;
        if (!hasDigits)
            c = bp->snextc();
    }
    for (number = 0; digitValue(c) < base; c = bp->snextc()) {
        number = number * base + digitValue(c);
        hasDigits = 1;
    }
    if (isNegative)
        number = 0 - number;

    if (!hasDigits && c != EOF)
        state |= failbit;
    else if (!hasDigits)
        state |= base == 10 ? eofbit | failbit : eofbit | badbit;
    return 1;
}

istream &istream::operator>>(unsigned long &number) {
    int isNegative;
    getInteger(number, isNegative);
    return *this;
}

istream &istream::operator>>(long &number) { return *this >> *(unsigned long *)&number; }

// A failure leaves a short number as it was, where a long one becomes 0.
istream &istream::operator>>(unsigned &number) {
    unsigned long value;
    int isNegative;
    if (getInteger(value, isNegative) && !fail())
        number = (unsigned)(value & 0xffff);
    return *this;
}

istream &istream::operator>>(int &number) { return *this >> *(unsigned *)&number; }
istream &istream::operator>>(short &number) { return *this >> *(unsigned *)&number; }
istream &istream::operator>>(unsigned short &number) { return *this >> *(unsigned *)&number; }

istream &istream::operator>>(streambuf *sink) {
    if (!ipfx())
        return *this;
    for (int c = bp->sbumpc(); c != EOF; c = bp->sbumpc()) {
        if (sink->sputc(c) == EOF) {
            state |= failbit;
            return *this;
        }
    }
    state |= eofbit;
    return *this;
}

int istream::get() {
    if (!ipfx(1))
        return EOF;
    int c = bp->sbumpc();
    if (c == EOF)
        state |= eofbit;
    else
        taken = 1;
    return c;
}

istream &istream::get(char &c) {
    if (!ipfx(1))
        return *this;
    c = get();
    if (state & eofbit)
        state |= failbit;
    return *this;
}

// An empty line is no failure, nor is one that is too long.
istream &istream::get(char *to, int room, char delimiter) {
    if (ipfx(1)) {
        while (taken + 1 < room) {
            int c = bp->sgetc();
            if (c == EOF)
                state |= taken == 0 ? eofbit | failbit : eofbit;
            if (c == EOF || c == delimiter)
                break;
            to[taken++] = bp->sbumpc();
        }
    }
    to[taken] = 0;
    return *this;
}

// The delimiter stays behind a line that just fills the array.
istream &istream::getline(char *to, int room, char delimiter) {
    get(to, room, delimiter);
    if (state == goodbit && taken + 1 < room) {
        bp->sbumpc();
        taken++;
    }
    return *this;
}

istream &istream::get(streambuf &sink, char delimiter) {
    if (!ipfx(1))
        return *this;
    int c = bp->sgetc();
    while (c != EOF && c != delimiter) {
        if (sink.sputc(c) == EOF) {
            state |= failbit;
            return *this;
        }
        taken++;
        c = bp->snextc();
    }
    if (c == EOF)
        state |= taken == 0 ? eofbit | failbit : eofbit;
    return *this;
}

istream &istream::read(char *to, int count) {
    if (!ipfx(1))
        return *this;
    taken = bp->xsgetn(to, count);
    if (taken < count)
        state |= eofbit | failbit;
    return *this;
}

istream &istream::putback(char c) {
    if (fail())
        return *this;
    if (bp->sputbackc(c) == EOF)
        state |= failbit;
    else
        state &= ~eofbit;
    return *this;
}

int istream::peek() { return ipfx(1) ? bp->sgetc() : EOF; }
