// Input. The members that are only declared differ between the platforms.

class istream : virtual public ios {
public:
    istream(streambuf *buffer) {
        init(buffer);
        taken = 0;
    }

    inline istream &operator>>(char *word);
    istream &operator>>(unsigned char *word) { return *this >> (char *)word; }
    inline istream &operator>>(char &c);
    istream &operator>>(unsigned char &c) { return *this >> *(char *)&c; }
    inline istream &operator>>(short &number);
    inline istream &operator>>(int &number);
    inline istream &operator>>(long &number);
    inline istream &operator>>(unsigned short &number);
    inline istream &operator>>(unsigned &number);
    inline istream &operator>>(unsigned long &number);
#ifdef __TURBOC__
    inline istream &operator>>(streambuf *sink);
    inline istream &get(streambuf &sink, char delimiter = '\n');
#else
    inline istream &operator>>(bool &truth);
#endif

    istream &operator>>(float &number) {
        const double largest = 3.4028234663852886e38;
        double value;
        if (getFloat(value))
            number = value > largest ? largest : value < -largest ? -largest : value;
        return *this;
    }
    istream &operator>>(double &number) {
        getFloat(number);
        return *this;
    }
    istream &operator>>(long double &number) {
        double value;
        if (getFloat(value))
            number = value;
        return *this;
    }

    istream &operator>>(istream &(*manipulator)(istream &)) { return manipulator(*this); }
    istream &operator>>(ios &(*manipulator)(ios &)) {
        manipulator(*this);
        return *this;
    }

    inline int get();
    inline istream &get(char &c);
    inline istream &get(char *to, int room, char delimiter = '\n');
    inline istream &getline(char *to, int room, char delimiter = '\n');
    inline istream &read(char *to, int count);
    inline istream &putback(char c);
    inline int peek();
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
    istream &getline(unsigned char *to, int room, char delimiter = '\n') { return getline((char *)to, room, delimiter); }
    istream &read(unsigned char *to, int count) { return read((char *)to, count); }

    streampos tellg() { return position(in); }
    istream &seekg(streamoff offset, int from = beg) {
        seekTo(offset, from, in);
        return *this;
    }

    // ipfx comes before each extraction, and says whether it may go on.
    // need is how many characters are wanted as they are, or 0 if white space is to be skipped.
    inline __truth ipfx(int need = 0);
    inline void eatwhite();
    inline int getInteger(unsigned long &number, int &isNegative);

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

class iostream : public istream, public ostream {
public:
    iostream(streambuf *buffer) { init(buffer); }

protected:
    iostream() {}
};
