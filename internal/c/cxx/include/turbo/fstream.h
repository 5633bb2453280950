#ifndef __FSTREAM_H
#define __FSTREAM_H
#include <iostream.h>
#include <_filebuf.h>

// A file that cannot be opened makes a stream bad. An open or a close that succeeds clears the state.
class fstreambase : virtual public ios {
public:
    fstreambase(int handle = EOF) : file(handle) { init(&file); }

    void open(const char *name, int mode, int permissions = filebuf::openprot) {
        if (file.is_open())
            clear(failbit);
        else
            clear(file.open(name, mode, permissions) ? goodbit : badbit);
    }

    void attach(int handle) {
        if (file.is_open())
            setstate(failbit);
        else
            clear(file.attach(handle) ? goodbit : badbit);
    }

    void close() {
        if (file.close())
            clear();
        else
            setstate(failbit);
    }

    void setbuf(char *array, int size) {
        if (file.setbuf(array, size))
            clear();
        else
            setstate(failbit);
    }

    filebuf *rdbuf() { return &file; }

private:
    filebuf file;
};

class ifstream : public fstreambase, public istream {
public:
    ifstream() {}
    ifstream(int handle) : fstreambase(handle) {}
    ifstream(const char *name, int mode = in, int permissions = filebuf::openprot) { open(name, mode, permissions); }

    void open(const char *name, int mode = in, int permissions = filebuf::openprot) {
        fstreambase::open(name, mode | in, permissions);
    }
    filebuf *rdbuf() { return fstreambase::rdbuf(); }
};

class ofstream : public fstreambase, public ostream {
public:
    ofstream() {}
    ofstream(int handle) : fstreambase(handle) {}
    ofstream(const char *name, int mode = out, int permissions = filebuf::openprot) { open(name, mode, permissions); }

    void open(const char *name, int mode = out, int permissions = filebuf::openprot) {
        fstreambase::open(name, mode | out, permissions);
    }
    filebuf *rdbuf() { return fstreambase::rdbuf(); }
};

class fstream : public fstreambase, public iostream {
public:
    fstream() {}
    fstream(int handle) : fstreambase(handle) {}
    fstream(const char *name, int mode, int permissions = filebuf::openprot) { open(name, mode, permissions); }

    filebuf *rdbuf() { return fstreambase::rdbuf(); }
};

#endif
