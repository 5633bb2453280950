/* Sound, which is never played: each call says that it has worked. */
#ifndef __MMSYSTEM_H
#define __MMSYSTEM_H

#include "windows.h"

typedef DWORD MCIERROR;
typedef UINT MMRESULT;

enum {
    SND_SYNC = 0, SND_ASYNC = 1, SND_NODEFAULT = 2, SND_MEMORY = 4, SND_LOOP = 8, SND_NOSTOP = 0x10, SND_PURGE = 0x40,
    SND_NOWAIT = 0x2000, SND_ALIAS = 0x10000, SND_FILENAME = 0x20000, SND_RESOURCE = 0x40004
};

#define PlaySoundA PlaySound
#define PlaySoundW PlaySound
#define sndPlaySoundA sndPlaySound
#define mciSendStringA mciSendString
#define mciSendStringW mciSendString
#define timeGetTime GetTickCount

#define PlaySound(sound, module, flags) __bgi_ignored(TRUE)
#define sndPlaySound(sound, flags) __bgi_ignored(TRUE)
#define mciSendString(command, answer, size, window) __bgi_ignored(0)
#define timeBeginPeriod(milliseconds) __bgi_ignored(0)
#define timeEndPeriod(milliseconds) __bgi_ignored(0)

#endif
