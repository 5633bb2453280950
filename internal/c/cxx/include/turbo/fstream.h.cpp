// The parts of filebuf that the standard streams do without.
#include <fcntl.h>
#include <io.h>

#include <iostream.h>
#include <_filebuf.h>

static int openFlags(int mode) {
    int flags = mode & ios::binary ? O_BINARY : O_TEXT;
    if (!(mode & ios::out))
        return flags | O_RDONLY;

    flags |= mode & ios::in ? O_RDWR : O_WRONLY;
    if (!(mode & ios::nocreate))
        flags |= mode & ios::noreplace ? O_CREAT | O_EXCL : O_CREAT;
    int keepsContents = (mode & (ios::in | ios::ate | ios::app)) && !(mode & ios::trunc);
    if (!keepsContents)
        flags |= O_TRUNC;
    return mode & ios::app ? flags | O_APPEND : flags;
}

filebuf *filebuf::open(const char *name, int mode, int permissions) {
    if (mode & ios::app)
        mode |= ios::out;
    if (handle != EOF || !(mode & (ios::in | ios::out)))
        return 0;
    handle = ::open(name, openFlags(mode), permissions);
    if (handle == EOF)
        return 0;
    openMode = mode;
    emptyAreas(0);
    if (mode & ios::ate)
        lseek(handle, 0, SEEK_END);
    return this;
}

filebuf *filebuf::attach(int opened) {
    if (handle != EOF)
        return 0;
    handle = opened;
    openMode = 0;
    emptyAreas(0);
    return this;
}

// Without an array, the one that there is stays.
streambuf *filebuf::setbuf(char *array, int size) {
    if (handle != EOF)
        return 0;
    if (array && size > 1) {
        start = array;
        data = array + (size > 8 ? 4 : 1);
        end = array + size;
        emptyAreas(0);
    }
    return this;
}
