// Input. The members that are not defined here differ between the platforms.

class istream : virtual public ios {
public:
    istream(streambuf *buffer) {
        init(buffer);
        taken = 0;
    }

    istream &operator>>(char *word);
    istream &operator>>(unsigned char *word) { return *this >> (char *)word; }
    istream &operator>>(char &c);
    istream &operator>>(unsigned char &c);
    istream &operator>>(short &number);
    istream &operator>>(int &number);
    istream &operator>>(long &number);
    istream &operator>>(unsigned short &number);
    istream &operator>>(unsigned &number);
    istream &operator>>(unsigned long &number);
    istream &operator>>(float &number);
    istream &operator>>(double &number);
    istream &operator>>(long double &number);
#ifdef __TURBOC__
    istream &operator>>(streambuf *sink);
    istream &get(streambuf &sink, char delimiter = '\n');
#else
    istream &operator>>(bool &truth);
    istream &unget();
#endif

    istream &operator>>(istream &(*manipulator)(istream &)) { return manipulator(*this); }
    istream &operator>>(ios &(*manipulator)(ios &));

    int get();
    istream &get(char &c);
    istream &get(char *to, int room, char delimiter = '\n');
    istream &getline(char *to, int room, char delimiter = '\n');
    istream &read(char *to, int count);
    istream &putback(char c);
    int peek();
    int gcount() const { return taken; }
    int sync() { return bp->sync(); }

    istream &ignore(int count = 1, int delimiter = EOF) {
        if (!ipfx(1))
            return *this;
        while (taken < count) {
            int c = bp->sbumpc();
            if (c == EOF) {
                state |= eofbit;
                break;
            }
            taken++;
            if (c == delimiter)
                break;
        }
        return *this;
    }

    istream &get(unsigned char &c) { return get(*(char *)&c); }
    istream &get(unsigned char *to, int room, char delimiter = '\n') { return get((char *)to, room, delimiter); }
    istream &getline(unsigned char *to, int room, char delimiter = '\n') {
        return getline((char *)to, room, delimiter);
    }
    istream &read(unsigned char *to, int count) { return read((char *)to, count); }

    streampos tellg() { return position(in); }
    istream &seekg(streamoff offset, int from = beg) {
        seekTo(offset, from, in);
        return *this;
    }

    // ipfx comes before each extraction, and says whether it may go on.
    // need is how many characters are wanted as they are, or 0 if white space is to be skipped.
    __truth ipfx(int need = 0);
    void eatwhite();
    int getInteger(unsigned long &number, int &isNegative);

    static int isSpace(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

protected:
    istream() { taken = 0; }

    // getFloat reports whether it has stored a number.
    int getFloat(double &number);

    // digitValue is above any base for a character that is no digit.
    static int digitValue(int c) {
        if (c >= '0' && c <= '9')
            return c - '0';
        if (c >= 'a' && c <= 'f')
            return c - 'a' + 10;
        return c >= 'A' && c <= 'F' ? c - 'A' + 10 : 99;
    }

    int taken; // what gcount returns
};

istream &istream::operator>>(unsigned char &c) { return *this >> *(char *)&c; }

istream &istream::operator>>(float &number) {
    const double largest = 3.4028234663852886e38;
    double value;
    if (getFloat(value))
        number = value > largest ? largest : value < -largest ? -largest : value;
    return *this;
}

istream &istream::operator>>(double &number) {
    getFloat(number);
    return *this;
}

istream &istream::operator>>(long double &number) {
    double value;
    if (getFloat(value))
        number = value;
    return *this;
}

istream &istream::operator>>(ios &(*manipulator)(ios &)) {
    manipulator(*this);
    return *this;
}

class iostream : public istream, public ostream {
public:
    iostream(streambuf *buffer) { init(buffer); }

protected:
    iostream() {}
};
