// A streambuf on a handle of DOS. One array serves for both directions.
#ifndef __FILEBUF_H
#define __FILEBUF_H

class filebuf : public streambuf {
public:
    enum { openprot = 0x180 }; // may be read and written

    filebuf(int opened = EOF);
    ~filebuf();

    int is_open() { return handle != EOF; }
    int fd() { return handle; }
    filebuf *open(const char *name, int mode, int permissions = openprot);
    filebuf *attach(int opened);
    filebuf *close();
    streambuf *setbuf(char *array, int size);

    int underflow();
    int overflow(int c = EOF);
    int sync();
    streampos seekoff(streamoff offset, ios::seek_dir from, int side);

private:
    void emptyAreas(int mayPut);
    int writeWaiting();
    long unreadBytes();

    int handle;
    int openMode; // 0 if the handle was opened by someone else
    char *allocated;
    char *start, *data, *end; // there is room for putting back between start and data
};

#endif
