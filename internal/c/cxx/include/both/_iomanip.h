// The manipulators that take an argument.

struct __setting {
    enum Kind { width, fill, precision, base, flagsOn, flagsOff };

    __setting(Kind what, long to) {
        kind = what;
        value = to;
    }

    void apply(ios &stream) const {
        switch (kind) {
        case width: stream.width((int)value); break;
        case fill: stream.fill((char)value); break;
        case precision: stream.precision((int)value); break;
        case base: stream.setf(value, ios::basefield); break;
        case flagsOn: stream.setf(value); break;
        case flagsOff: stream.unsetf(value); break;
        }
    }

    Kind kind;
    long value;
};

inline ostream &operator<<(ostream &stream, const __setting &setting) {
    setting.apply(stream);
    return stream;
}

inline istream &operator>>(istream &stream, const __setting &setting) {
    setting.apply(stream);
    return stream;
}

inline __setting setw(int columns) { return __setting(__setting::width, columns); }
inline __setting setfill(int c) { return __setting(__setting::fill, c); }
inline __setting setprecision(int digits) { return __setting(__setting::precision, digits); }
inline __setting setiosflags(long bits) { return __setting(__setting::flagsOn, bits); }
inline __setting resetiosflags(long bits) { return __setting(__setting::flagsOff, bits); }

inline __setting setbase(int base) {
    long bits = base == 8 ? ios::oct : base == 10 ? ios::dec : base == 16 ? ios::hex : 0;
    return __setting(__setting::base, bits);
}
