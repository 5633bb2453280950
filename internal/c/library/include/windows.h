/* The part of windows.h that console games use, for the built-in compiler and for the host's.
   There is one console, so handles mean nothing. Parameters have names that no program's macro has. */
#ifndef __WINDOWS_H
#define __WINDOWS_H

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include "conio.h" /* which programs forget, and get away with */
#include "calls-windows.h"

#ifdef __cplusplus
#define __BGI_INLINE inline
#else
#define __BGI_INLINE static
#endif

typedef int BOOL, INT, LONG;
typedef short SHORT;
typedef float FLOAT;
typedef char CHAR, *LPSTR, *LPTSTR;
typedef unsigned char BYTE, UCHAR, BOOLEAN, boolean;
typedef unsigned short WORD, USHORT, WCHAR, *LPWORD;
typedef unsigned DWORD, UINT, ULONG, COLORREF, *LPDWORD;
typedef void *HANDLE, *HWND, *HMODULE, *HINSTANCE, *LPVOID, *PVOID;
typedef const char *LPCSTR, *LPCTSTR;
typedef struct tagPOINT { LONG x, y; } POINT;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT;
typedef struct _COORD { SHORT X, Y; } COORD, *PCOORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT, *PSMALL_RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO, *PCONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO, *PCONSOLE_SCREEN_BUFFER_INFO;

#define FALSE 0
#define TRUE 1
#define VOID void
#define TCHAR char
#define WINAPI
#define CALLBACK
#define TEXT(text) text
#define MAX_PATH 260
#define ZeroMemory(memory, size) memset(memory, 0, size)
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define INVALID_HANDLE_VALUE ((HANDLE)-1)

#define FOREGROUND_BLUE 0x01
#define FOREGROUND_GREEN 0x02
#define FOREGROUND_RED 0x04
#define FOREGROUND_INTENSITY 0x08
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80

enum {
    VK_LBUTTON = 1, VK_RBUTTON = 2, VK_BACK = 8, VK_TAB = 9, VK_RETURN = 13, VK_SHIFT = 16, VK_CONTROL = 17,
    VK_MENU = 18, VK_PAUSE = 19, VK_CAPITAL = 20, VK_ESCAPE = 27, VK_SPACE = 32, VK_PRIOR = 33, VK_NEXT = 34,
    VK_END = 35, VK_HOME = 36, VK_LEFT = 37, VK_UP = 38, VK_RIGHT = 39, VK_DOWN = 40, VK_INSERT = 45, VK_DELETE = 46,
    VK_NUMPAD0 = 96, VK_NUMPAD1, VK_NUMPAD2, VK_NUMPAD3, VK_NUMPAD4, VK_NUMPAD5, VK_NUMPAD6, VK_NUMPAD7, VK_NUMPAD8,
    VK_NUMPAD9, VK_MULTIPLY, VK_ADD, VK_SEPARATOR, VK_SUBTRACT, VK_DECIMAL, VK_DIVIDE,
    VK_F1 = 112, VK_F2, VK_F3, VK_F4, VK_F5, VK_F6, VK_F7, VK_F8, VK_F9, VK_F10, VK_F11, VK_F12,
    VK_LSHIFT = 160, VK_RSHIFT, VK_LCONTROL, VK_RCONTROL
};

#define GetKeyState GetAsyncKeyState
#define SetConsoleTitleA SetConsoleTitle
#define SetConsoleTitleW SetConsoleTitle
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter

/* What __bgi_console_state fills in. */
struct __bgi_screen { int __columns, __rows, __column, __row, __colors, __cursor_shown, __width, __height; };

/* The macro for a call that does nothing drops its arguments, which so may be wide strings too. */
__BGI_INLINE int __bgi_ignored(int __result) { return __result; }
#define SetConsoleTitle(title) __bgi_ignored(TRUE)

__BGI_INLINE HANDLE GetStdHandle(DWORD __which) { return (HANDLE)1; }
__BGI_INLINE BOOL CloseHandle(HANDLE __console) { return TRUE; }
__BGI_INLINE BOOL SetConsoleOutputCP(UINT __code_page) { return TRUE; }
__BGI_INLINE BOOL SetConsoleCP(UINT __code_page) { return TRUE; }
__BGI_INLINE BOOL MessageBeep(UINT __kind) { return TRUE; }

__BGI_INLINE BOOL SetConsoleWindowInfo(HANDLE __console, BOOL __is_absolute, const SMALL_RECT *__area)
{
    return !__is_absolute || __bgi_console_window(__area->Left, __area->Top, __area->Right, __area->Bottom);
}

__BGI_INLINE BOOL SetConsoleScreenBufferSize(HANDLE __console, COORD __size)
{
    return __bgi_buffer_size(__size.X, __size.Y);
}

__BGI_INLINE BOOL SetConsoleCursorPosition(HANDLE __console, COORD __at)
{
    return __bgi_cursor_position(__at.X, __at.Y);
}

__BGI_INLINE BOOL SetConsoleTextAttribute(HANDLE __console, WORD __colors)
{
    __bgi_text_attribute(__colors);
    return TRUE;
}

__BGI_INLINE BOOL SetConsoleCursorInfo(HANDLE __console, const CONSOLE_CURSOR_INFO *__info)
{
    __bgi_cursor_visible(__info->bVisible);
    return TRUE;
}

__BGI_INLINE BOOL GetConsoleCursorInfo(HANDLE __console, CONSOLE_CURSOR_INFO *__info)
{
    struct __bgi_screen __state;
    __bgi_console_state(&__state);
    __info->dwSize = 25;
    __info->bVisible = __state.__cursor_shown;
    return TRUE;
}

__BGI_INLINE BOOL GetConsoleScreenBufferInfo(HANDLE __console, CONSOLE_SCREEN_BUFFER_INFO *__info)
{
    struct __bgi_screen __state;
    __bgi_console_state(&__state);
    __info->dwSize.X = __state.__width;
    __info->dwSize.Y = __state.__height;
    __info->dwCursorPosition.X = __state.__column;
    __info->dwCursorPosition.Y = __state.__row;
    __info->wAttributes = __state.__colors;
    __info->dwMaximumWindowSize.X = __state.__columns < __state.__width ? __state.__columns : __state.__width;
    __info->dwMaximumWindowSize.Y = __state.__rows < __state.__height ? __state.__rows : __state.__height;
    __info->srWindow.Left = 0;
    __info->srWindow.Top = 0;
    __info->srWindow.Right = __info->dwMaximumWindowSize.X - 1;
    __info->srWindow.Bottom = __info->dwMaximumWindowSize.Y - 1;
    return TRUE;
}

__BGI_INLINE BOOL FillConsoleOutputCharacter(HANDLE __console, CHAR __c, DWORD __count, COORD __at, LPDWORD __written)
{
    __bgi_fill_console(__at.X, __at.Y, __count, (BYTE)__c, -1);
    if (__written)
        *__written = __count;
    return TRUE;
}

__BGI_INLINE BOOL FillConsoleOutputAttribute(HANDLE __console, WORD __colors, DWORD __count, COORD __at, LPDWORD __written)
{
    __bgi_fill_console(__at.X, __at.Y, __count, -1, __colors);
    if (__written)
        *__written = __count;
    return TRUE;
}

#include "mmsystem.h"
#include "windows-lacking.h"

#endif
