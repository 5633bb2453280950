/* The part of windows.h that console games use. There is one console, so handles mean nothing. */
#ifndef __WINDOWS_H
#define __WINDOWS_H

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include "conio.h" /* which programs forget, and get away with */
#include "types.h"
#include "calls-windows.h"

typedef int BOOL, INT, LONG;
typedef short SHORT;
typedef char CHAR, TCHAR;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned DWORD, UINT, *LPDWORD;
typedef void *HANDLE, *HWND;
typedef const char *LPCSTR;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define FALSE 0
#define TRUE 1
#define VOID void
#define WINAPI
#define TEXT(text) text
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define INVALID_HANDLE_VALUE ((HANDLE)-1)

enum {
    FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
    BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128
};
enum {
    VK_BACK = 8, VK_TAB = 9, VK_RETURN = 13, VK_SHIFT = 16, VK_CONTROL = 17, VK_ESCAPE = 27, VK_SPACE = 32,
    VK_PRIOR = 33, VK_NEXT = 34, VK_END = 35, VK_HOME = 36, VK_LEFT = 37, VK_UP = 38, VK_RIGHT = 39, VK_DOWN = 40,
    VK_INSERT = 45, VK_DELETE = 46, VK_F1 = 112, VK_F2 = 113, VK_F3 = 114, VK_F4 = 115, VK_F5 = 116, VK_F6 = 117,
    VK_F7 = 118, VK_F8 = 119, VK_F9 = 120, VK_F10 = 121, VK_F11 = 122, VK_F12 = 123
};

#define GetKeyState GetAsyncKeyState
#define SetConsoleTitleA SetConsoleTitle
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter

static inline HANDLE GetStdHandle(DWORD which) { return (HANDLE)1; }
static inline BOOL CloseHandle(HANDLE console) { return TRUE; }
static inline BOOL SetConsoleTitle(const void *title) { return TRUE; }
static inline BOOL SetConsoleOutputCP(UINT code_page) { return TRUE; }
static inline BOOL SetConsoleWindowInfo(HANDLE console, BOOL absolute, const SMALL_RECT *area) { return TRUE; }
static inline BOOL SetConsoleScreenBufferSize(HANDLE console, COORD size) { return TRUE; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD at) { return __bgi_cursor_position(at.X, at.Y), TRUE; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD attribute) { return __bgi_text_attribute(attribute), TRUE; }
static inline BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *info) { return __bgi_cursor_visible(info->bVisible), TRUE; }

static inline BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *info)
{
    struct __bgi_console state;
    __bgi_console_state(&state);
    info->dwSize = 25, info->bVisible = state.cursor_shown;
    return TRUE;
}

static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info)
{
    struct __bgi_console state;
    __bgi_console_state(&state);
    info->dwSize.X = state.columns, info->dwSize.Y = state.rows, info->dwMaximumWindowSize = info->dwSize;
    info->dwCursorPosition.X = state.column, info->dwCursorPosition.Y = state.row, info->wAttributes = state.attribute;
    info->srWindow.Left = info->srWindow.Top = 0, info->srWindow.Right = state.columns - 1, info->srWindow.Bottom = state.rows - 1;
    return TRUE;
}

static inline BOOL FillConsoleOutputCharacter(HANDLE console, CHAR c, DWORD count, COORD at, LPDWORD written)
{
    __bgi_fill_console(at.X, at.Y, count, (BYTE)c, -1);
    return written ? *written = count, TRUE : TRUE;
}

static inline BOOL FillConsoleOutputAttribute(HANDLE console, WORD attribute, DWORD count, COORD at, LPDWORD written)
{
    __bgi_fill_console(at.X, at.Y, count, -1, attribute);
    return written ? *written = count, TRUE : TRUE;
}

#endif
