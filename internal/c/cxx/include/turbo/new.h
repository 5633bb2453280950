#ifndef __NEW_H
#define __NEW_H

typedef void (*pvf)();

// operator new calls it, and tries again, for as long as there is no room.
extern "C" pvf _new_handler;

inline pvf set_new_handler(pvf handler) {
    pvf old = _new_handler;
    _new_handler = handler;
    return old;
}

#endif
