// What lies between a stream and its file: an area to get characters from, and one to put them in.
// A derived class says what happens when the first is empty or the second is full.

class streambuf {
public:
    streambuf() {
        setg(0, 0, 0);
        setp(0, 0);
    }
    virtual ~streambuf() {}

    int in_avail() { return getEnd > getNext ? (int)(getEnd - getNext) : 0; }
    int sgetc() { return getNext < getEnd ? (unsigned char)*getNext : underflow(); }
    int sbumpc() { return getNext < getEnd ? (unsigned char)*getNext++ : uflow(); }
    int snextc() { return sbumpc() == EOF ? EOF : sgetc(); }
    void stossc() { sbumpc(); }
    int sputbackc(char c) {
        if (getNext <= getStart)
            return pbackfail((unsigned char)c);
        *--getNext = c;
        return (unsigned char)c;
    }
    int sgetn(char *to, int count) { return xsgetn(to, count); }

    int out_waiting() { return (int)(putNext - putStart); }
    int sputc(int c) {
        if (putNext >= putEnd)
            return overflow((unsigned char)c);
        *putNext++ = c;
        return (unsigned char)c;
    }
    int sputn(const char *from, int count) { return xsputn(from, count); }

    virtual int underflow() { return EOF; }
    virtual int uflow() { return underflow() == EOF ? EOF : (unsigned char)*getNext++; }
    virtual int pbackfail(int) { return EOF; } // EOF stands for the character that was taken last
    virtual int overflow(int = EOF) { return EOF; }
    virtual int sync() { return 0; }
    virtual streampos seekoff(streamoff, ios::seek_dir, int = ios::in | ios::out) { return EOF; }
    streampos seekpos(streampos place, int side = ios::in | ios::out) { return seekoff(place, ios::beg, side); }

    virtual int xsgetn(char *to, int count) {
        int done = 0;
        while (done < count && sgetc() != EOF) {
            int part = in_avail() < count - done ? in_avail() : count - done;
            if (part == 0) {
                to[done++] = uflow();
                continue;
            }
            memcpy(to + done, getNext, part);
            getNext += part;
            done += part;
        }
        return done;
    }

    virtual int xsputn(const char *from, int count) {
        int done = 0;
        while (done < count) {
            int room = (int)(putEnd - putNext);
            if (room > 0) {
                int part = room < count - done ? room : count - done;
                memcpy(putNext, from + done, part);
                putNext += part;
                done += part;
            } else if (overflow((unsigned char)from[done]) != EOF) {
                done++;
            } else {
                break;
            }
        }
        return done;
    }

protected:
    char *eback() { return getStart; }
    char *gptr() { return getNext; }
    char *egptr() { return getEnd; }
    void gbump(int count) { getNext += count; }
    void setg(char *start, char *next, char *end) {
        getStart = start;
        getNext = next;
        getEnd = end;
    }

    char *pbase() { return putStart; }
    char *pptr() { return putNext; }
    char *epptr() { return putEnd; }
    void pbump(int count) { putNext += count; }
    void setp(char *start, char *end) {
        putStart = putNext = start;
        putEnd = end;
    }

    char *getStart, *getNext, *getEnd;
    char *putStart, *putNext, *putEnd;
};
