// The file streams of Turbo C++ 3.0.
#ifndef __FSTREAM_H
#define __FSTREAM_H

#include <iostream.h>

extern "C" __bgi_file *__bgi_fopen(const char *, const char *);
extern "C" int __bgi_fclose(__bgi_file *);

class fstreambase : virtual public ios {
public:
    ~fstreambase() { __bgi_fclose(file_); }

    void open(const char *name, int mode)
    {
        __bgi_file *old = __bgi_fopen(name, "rb");
        int exists = __bgi_fclose(old) == 0, writes = mode & (out | app);
        int keeps = exists && mode & (in | ate) && !(mode & trunc);
        char how[] = {mode & app ? 'a' : !writes || keeps ? 'r' : 'w', mode & binary ? 'b' : 't', writes ? '+' : '\0', 0};
        if (file_ || (exists ? mode & noreplace : mode & nocreate) || !(file_ = __bgi_fopen(name, how))) {
            state_ = badbit;
            return;
        }
        state_ = 0;
        seek_(0, mode & ate ? end : beg);
    }
    void close()
    {
        state_ = __bgi_fclose(file_) == 0 ? 0 : state_ | failbit;
        file_ = 0;
    }
};

class ifstream : public fstreambase, public istream {
public:
    ifstream() {}
    ifstream(const char *name, int mode = in) { open(name, mode); }
    void open(const char *name, int mode = in) { fstreambase::open(name, mode | in); }
};

class ofstream : public fstreambase, public ostream {
public:
    ofstream() {}
    ofstream(const char *name, int mode = out) { open(name, mode); }
    void open(const char *name, int mode = out) { fstreambase::open(name, mode | out); }
};

class fstream : public fstreambase, public iostream {
public:
    fstream() {}
    fstream(const char *name, int mode) { open(name, mode); }
};

#endif
