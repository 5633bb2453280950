// Output as the standard has it.

bool ostream::opfx() {
    if (state != goodbit)
        return false;
    if (tiedStream)
        tiedStream->flush();
    return true;
}

ostream &ostream::operator<<(const char *text) {
    if (!text)
        state |= badbit;
    else if (isDirect())
        fputs(text, stdout);
    else
        putField(text, strlen(text), 0);
    return *this;
}

ostream &ostream::operator<<(char c) {
    if (isDirect())
        fputc(c, stdout);
    else
        putField(&c, 1, 0);
    return *this;
}

inline ostream &operator<<(ostream &stream, const string &text) { return stream.putField(text.data(), text.size(), 0); }

ostream &ostream::put(char c) { return write(&c, 1); }

ostream &ostream::write(const char *from, int count) {
    if (opfx()) {
        putBytes(from, count);
        osfx();
    }
    return *this;
}

ostream &ostream::putUnsigned(unsigned long number) {
    int base = radix();
    bool showsBase = (format & showbase) && number != 0;
    if (base == 16)
        return putDigits(hexPrefix(), showsBase ? 2 : 0, number, base);
    return putDigits("0", showsBase && base == 8, number, base);
}

ostream &ostream::putSigned(long number) {
    if (radix() != 10)
        return putUnsigned(number & 0xffffffffUL);
    if (number < 0)
        return putDigits("-", 1, 0 - (unsigned long)number, 10);
    return putDigits("+", (format & showpos) != 0, number, 10);
}

ostream &ostream::operator<<(short number) {
    return radix() == 10 ? putSigned(number) : putUnsigned((unsigned short)number);
}

ostream &ostream::operator<<(bool truth) {
    return format & boolalpha ? *this << (truth ? "true" : "false") : putSigned(truth);
}

ostream &ostream::operator<<(const void *pointer) {
    char text[20];
    return putField(text, sprintf(text, "%p", pointer), 0);
}

ostream &ostream::putFloat(long double number) {
    const int mostDecimals = 100, mostWholeDigits = 309;
    char conversion = format & uppercase ? 'G' : 'g';
    if ((format & floatfield) == fixed)
        conversion = 'f';
    if ((format & floatfield) == scientific)
        conversion = format & uppercase ? 'E' : 'e';
    int decimals = digitCount < 0 ? 6 : digitCount < mostDecimals ? digitCount : mostDecimals;

    char pattern[16], text[mostWholeDigits + mostDecimals + 10];
    sprintf(pattern, "%%%s%s.%d%c", format & showpos ? "+" : "", format & showpoint ? "#" : "", decimals, conversion);
    int length = sprintf(text, pattern, (double)number);
    return putField(text, length, text[0] == '-' || text[0] == '+');
}

ostream &ostream::operator<<(streambuf *source) {
    if (!opfx())
        return *this;
    if (source->sgetc() == EOF)
        state |= failbit;
    for (int c = source->sbumpc(); c != EOF && good(); c = source->sbumpc())
        put(c);
    return *this;
}

inline ostream &endl(ostream &stream) {
    if (!stream.isDirect())
        return stream.put('\n').flush();
    fputc('\n', stdout);
    fflush(stdout);
    return stream;
}

inline ostream &ends(ostream &stream) { return stream.put(0); }
