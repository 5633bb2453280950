/* The little of windows.h that the console game needs. */
#ifndef __WINDOWS_H
#define __WINDOWS_H

#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef short SHORT;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned DWORD, UINT;

#define FALSE 0
#define TRUE 1

#define VK_RETURN 0x0d
#define VK_ESCAPE 0x1b
#define VK_SPACE 0x20
#define VK_LEFT 0x25
#define VK_UP 0x26
#define VK_RIGHT 0x27
#define VK_DOWN 0x28

#define Sleep __bgi_Sleep
#define GetAsyncKeyState __bgi_GetAsyncKeyState
__BGI_C void Sleep(DWORD milliseconds);
__BGI_C SHORT GetAsyncKeyState(int key);

#endif
