// Input as the standard has it.

bool istream::ipfx(int need) {
    if (need != 0)
        taken = 0;
    if (good() && tiedStream)
        tiedStream->flush();
    if (good() && need == 0 && (format & skipws))
        eatwhite();
    if (!good())
        state |= failbit;
    return good();
}

void istream::eatwhite() {
    int c = bp->sgetc();
    while (isSpace(c))
        c = bp->snextc();
    if (c == EOF)
        state |= eofbit;
}

inline istream &ws(istream &stream) {
    if (stream.good())
        stream.eatwhite();
    else
        stream.setstate(ios::failbit);
    return stream;
}

// __takeWord appends to a word until white space, the end of the file, or a limit if that is not negative.
inline void __takeWord(istream &stream, string &word, int most) {
    int c = stream.rdbuf()->sgetc();
    while (c != EOF && !istream::isSpace(c) && (int)word.size() != most) {
        word.push_back(c);
        c = stream.rdbuf()->snextc();
    }
    if (c == EOF && (int)word.size() != most)
        stream.setstate(ios::eofbit);
    if (word.empty())
        stream.setstate(ios::failbit);
    stream.width(0);
}

istream &istream::operator>>(char *to) {
    if (ipfx()) {
        string word;
        __takeWord(*this, word, fieldWidth - 1);
        memcpy(to, word.c_str(), word.size() + 1);
    }
    return *this;
}

inline istream &operator>>(istream &stream, string &word) {
    if (stream.ipfx()) {
        word.clear();
        __takeWord(stream, word, stream.width() > 0 ? stream.width() : -1);
    }
    return stream;
}

istream &istream::operator>>(char &c) {
    if (!ipfx())
        return *this;
    int next = bp->sbumpc();
    if (next == EOF)
        state |= eofbit | failbit;
    else
        c = next;
    return *this;
}

// getInteger reports whether it has looked for a number. If there is none it gives 0,
// and if it does not fit 32 bits the largest that does. Both are failures.
int istream::getInteger(unsigned long &magnitude, int &isNegative) {
    const unsigned long largest = 0xffffffffUL;
    if (!ipfx())
        return 0;
    int c = bp->sgetc();
    isNegative = c == '-';
    if (c == '-' || c == '+')
        c = bp->snextc();

    int base = radix();
    bool hasDigits = false, isTooLarge = false;
    bool guessesBase = !(format & basefield);
    if (c == '0' && (base == 16 || guessesBase)) {
        c = bp->snextc();
        hasDigits = c != 'x' && c != 'X';
        if (guessesBase)
            base = hasDigits ? 8 : 16;
        if (!hasDigits)
            c = bp->snextc();
    }
    for (magnitude = 0; digitValue(c) < base; c = bp->snextc()) {
        hasDigits = true;
        if (magnitude > (largest - digitValue(c)) / base)
            isTooLarge = true;
        magnitude = isTooLarge ? largest : magnitude * base + digitValue(c);
    }

    if (c == EOF)
        state |= eofbit;
    if (!hasDigits || isTooLarge)
        state |= failbit;
    return 1;
}

// A number that is out of range fails, and gives the nearest that is not.
template <class Integer> istream &__getWithin(istream &stream, Integer &number, unsigned long most, bool isSigned) {
    unsigned long magnitude;
    int isNegative;
    if (!stream.getInteger(magnitude, isNegative))
        return stream;
    if (isSigned && isNegative)
        most++;
    if (magnitude > most) {
        magnitude = most;
        stream.setstate(ios::failbit);
    }
    number = (Integer)(isNegative ? 0 - magnitude : magnitude);
    return stream;
}

istream &istream::operator>>(short &number) { return __getWithin(*this, number, SHRT_MAX, true); }
istream &istream::operator>>(int &number) { return __getWithin(*this, number, INT_MAX, true); }
istream &istream::operator>>(long &number) { return __getWithin(*this, number, LONG_MAX, true); }
istream &istream::operator>>(unsigned short &number) { return __getWithin(*this, number, USHRT_MAX, false); }
istream &istream::operator>>(unsigned &number) { return __getWithin(*this, number, UINT_MAX, false); }
istream &istream::operator>>(unsigned long &number) { return __getWithin(*this, number, ULONG_MAX, false); }
istream &istream::operator>>(bool &truth) { return __getWithin(*this, truth, 1, false); }

int istream::getFloat(double &number) {
    if (!ipfx())
        return 0;
    __numeral numeral(bp);
    number = numeral.isComplete ? atof(numeral.text) : 0;
    if (numeral.next == EOF)
        state |= eofbit;
    if (!numeral.isComplete)
        state |= failbit;
    return 1;
}

int istream::get() {
    if (!ipfx(1))
        return EOF;
    int c = bp->sbumpc();
    if (c == EOF)
        state |= eofbit | failbit;
    else
        taken = 1;
    return c;
}

istream &istream::get(char &c) {
    int next = get();
    if (next != EOF)
        c = next;
    return *this;
}

// __takeLine stores characters up to a delimiter, which it leaves, and returns how many.
inline int __takeLine(istream &stream, char *to, int room, char delimiter) {
    int count = 0;
    int c = stream.rdbuf()->sgetc();
    while (c != EOF && c != (unsigned char)delimiter && count + 1 < room) {
        to[count++] = c;
        c = stream.rdbuf()->snextc();
    }
    if (c == EOF)
        stream.setstate(ios::eofbit);
    return count;
}

istream &istream::get(char *to, int room, char delimiter) {
    if (ipfx(1))
        taken = __takeLine(*this, to, room, delimiter);
    if (room > 0)
        to[taken] = 0;
    if (taken == 0)
        state |= failbit;
    return *this;
}

istream &istream::getline(char *to, int room, char delimiter) {
    if (ipfx(1))
        taken = __takeLine(*this, to, room, delimiter);
    if (room > 0)
        to[taken] = 0;
    if (good() && bp->sgetc() == (unsigned char)delimiter) {
        bp->sbumpc();
        taken++;
    } else if (good() || taken == 0) {
        state |= failbit;
    }
    return *this;
}

inline istream &getline(istream &stream, string &line, char delimiter = '\n') {
    if (!stream.good())
        stream.setstate(ios::failbit);
    if (stream.fail())
        return stream;
    if (stream.tie())
        stream.tie()->flush();
    line.clear();
    int c = stream.rdbuf()->sbumpc();
    for (; c != EOF && c != (unsigned char)delimiter; c = stream.rdbuf()->sbumpc())
        line.push_back(c);
    if (c == EOF)
        stream.setstate(line.empty() ? ios::eofbit | ios::failbit : ios::eofbit);
    return stream;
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
    state &= ~eofbit;
    if (ipfx(1) && bp->sputbackc(c) == EOF)
        state |= badbit;
    return *this;
}

istream &istream::unget() {
    state &= ~eofbit;
    if (ipfx(1) && bp->pbackfail(EOF) == EOF)
        state |= badbit;
    return *this;
}

int istream::peek() {
    if (!ipfx(1))
        return EOF;
    int c = bp->sgetc();
    if (c == EOF)
        state |= eofbit;
    return c;
}
