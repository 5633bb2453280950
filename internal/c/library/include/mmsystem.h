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

__BGI_INLINE BOOL PlaySound(const void *__sound, HMODULE __module, DWORD __flags) { return TRUE; }
__BGI_INLINE BOOL sndPlaySound(const void *__sound, UINT __flags) { return TRUE; }
__BGI_INLINE MCIERROR mciSendString(const void *__command, void *__answer, UINT __size, HWND __window) { return 0; }
__BGI_INLINE MMRESULT timeBeginPeriod(UINT __milliseconds) { return 0; }
__BGI_INLINE MMRESULT timeEndPeriod(UINT __milliseconds) { return 0; }

#endif
