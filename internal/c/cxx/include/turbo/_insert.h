// Output as Turbo C++ has it.

int ostream::opfx() {
    if (state & ~eofbit)
        return 0;
    if (tiedStream)
        tiedStream->flush();
    return 1;
}

// A character is not padded, and leaves the width for what comes next.
ostream &ostream::operator<<(char c) {
    if (opfx()) {
        put(c);
        osfx();
    }
    return *this;
}

// put and write do not flush, so that their text reaches the screen only with the next insertion or input.
inline ostream &ostream::put(char c) {
    if (bp->sputc(c) == EOF)
        state |= badbit;
    return *this;
}

ostream &ostream::write(const char *from, int count) {
    if (!fail())
        putBytes(from, count);
    return *this;
}

ostream &ostream::putUnsigned(unsigned long number) {
    int showsBase = (format & showbase) != 0;
    if (format & hex)
        return putDigits(hexPrefix(), 2 * showsBase, number, 16);
    if (format & oct)
        return putDigits("0", showsBase, number, 8);
    return putDigits("+", (format & showpos) && number != 0, number, 10);
}

// Each integer is made a long, so that -1 is ffffffff.
ostream &ostream::putSigned(long number) {
    if (number < 0 && radix() == 10)
        return putDigits("-", 1, 0 - (unsigned long)number, 10);
    return putUnsigned(number);
}

inline ostream &ostream::operator<<(short number) { return putSigned(number); }

// A near pointer is shown with its segment.
ostream &ostream::operator<<(void *pointer) {
    void far *whole = (char far *)(char *)&pointer;
    unsigned long address = (unsigned long)pointer;
    if (sizeof pointer < sizeof whole)
        address = ((unsigned long)whole & 0xffff0000UL) | (address & 0xffff);
    return putDigits(hexPrefix(), 2, address, 16);
}

ostream &ostream::operator<<(streambuf *source) {
    if (!opfx())
        return *this;
    for (int c = source->sbumpc(); c != EOF; c = source->sbumpc()) {
        if (bp->sputc(c) == EOF) {
            state |= badbit;
            break;
        }
    }
    osfx();
    return *this;
}

inline ostream &endl(ostream &stream) { return (stream << '\n').flush(); }
inline ostream &ends(ostream &stream) { return stream << '\0'; }
