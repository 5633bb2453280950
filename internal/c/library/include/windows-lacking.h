/* Calls of Windows that bgisnake lacks. They are declared, with their types and constants,
   so that a program which makes one is told of the call, and not of its first argument. */
#ifndef __WINDOWS_LACKING_H
#define __WINDOWS_LACKING_H

#ifdef __cplusplus
#define __BGI_LACKING(result, name) extern "C" result name(...)
#else
#define __BGI_LACKING(result, name) result name()
#endif

/* Other screen buffers, and blocks of cells */
#define GENERIC_READ 0x80000000
#define GENERIC_WRITE 0x40000000
#define FILE_SHARE_READ 1
#define FILE_SHARE_WRITE 2
#define CONSOLE_TEXTMODE_BUFFER 1
#define ReadConsoleOutputA ReadConsoleOutput
#define ReadConsoleOutputCharacterA ReadConsoleOutputCharacter
#define WriteConsoleA WriteConsole
#define WriteConsoleOutputA WriteConsoleOutput
#define WriteConsoleOutputCharacterA WriteConsoleOutputCharacter
typedef struct _CHAR_INFO {
    union { WCHAR UnicodeChar; CHAR AsciiChar; } Char;
    WORD Attributes;
} CHAR_INFO, *PCHAR_INFO;
__BGI_LACKING(HANDLE, CreateConsoleScreenBuffer);
__BGI_LACKING(BOOL, SetConsoleActiveScreenBuffer);
__BGI_LACKING(BOOL, ReadConsoleOutput);
__BGI_LACKING(BOOL, ReadConsoleOutputCharacter);
__BGI_LACKING(BOOL, WriteConsole);
__BGI_LACKING(BOOL, WriteConsoleOutput);
__BGI_LACKING(BOOL, WriteConsoleOutputAttribute);
__BGI_LACKING(BOOL, WriteConsoleOutputCharacter);
__BGI_LACKING(BOOL, ScrollConsoleScreenBuffer);

/* Events of the keyboard and the mouse */
#define KEY_EVENT 1
#define MOUSE_EVENT 2
#define MOUSE_MOVED 1
#define DOUBLE_CLICK 2
#define FROM_LEFT_1ST_BUTTON_PRESSED 1
#define MOUSE_WHEELED 4
#define FROM_LEFT_2ND_BUTTON_PRESSED 4
#define RIGHTMOST_BUTTON_PRESSED 2
#define ENABLE_PROCESSED_INPUT 0x01
#define ENABLE_LINE_INPUT 0x02
#define ENABLE_ECHO_INPUT 0x04
#define ENABLE_WINDOW_INPUT 0x08
#define ENABLE_MOUSE_INPUT 0x10
#define ENABLE_INSERT_MODE 0x20
#define ENABLE_QUICK_EDIT_MODE 0x40
#define ENABLE_EXTENDED_FLAGS 0x80
#define ENABLE_PROCESSED_OUTPUT 0x01
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 0x04
#define PeekConsoleInputA PeekConsoleInput
#define ReadConsoleInputA ReadConsoleInput
typedef struct _KEY_EVENT_RECORD {
    BOOL bKeyDown;
    WORD wRepeatCount, wVirtualKeyCode, wVirtualScanCode;
    union { WCHAR UnicodeChar; CHAR AsciiChar; } uChar;
    DWORD dwControlKeyState;
} KEY_EVENT_RECORD;
typedef struct _MOUSE_EVENT_RECORD {
    COORD dwMousePosition;
    DWORD dwButtonState, dwControlKeyState, dwEventFlags;
} MOUSE_EVENT_RECORD;
typedef struct _INPUT_RECORD {
    WORD EventType;
    union { KEY_EVENT_RECORD KeyEvent; MOUSE_EVENT_RECORD MouseEvent; } Event;
} INPUT_RECORD, *PINPUT_RECORD;
__BGI_LACKING(BOOL, ReadConsoleInput);
__BGI_LACKING(BOOL, PeekConsoleInput);
__BGI_LACKING(BOOL, GetNumberOfConsoleInputEvents);
__BGI_LACKING(BOOL, FlushConsoleInputBuffer);
__BGI_LACKING(BOOL, GetConsoleMode);
__BGI_LACKING(BOOL, SetConsoleMode);
__BGI_LACKING(BOOL, GetCursorPos);

/* Threads */
#define INFINITE 0xffffffff
__BGI_LACKING(HANDLE, CreateThread);
__BGI_LACKING(DWORD, WaitForSingleObject);

/* Windows on the desktop */
#define MessageBoxA MessageBox
#define MessageBoxW MessageBox
#define FindWindowA FindWindow
enum {
    MB_OK = 0, MB_OKCANCEL = 1, MB_YESNOCANCEL = 3, MB_YESNO = 4, MB_RETRYCANCEL = 5, MB_ICONERROR = 0x10,
    MB_ICONSTOP = 0x10, MB_ICONHAND = 0x10, MB_ICONQUESTION = 0x20, MB_ICONWARNING = 0x30, MB_ICONEXCLAMATION = 0x30,
    MB_ICONINFORMATION = 0x40, MB_ICONASTERISK = 0x40, IDOK = 1, IDCANCEL = 2, IDRETRY = 4, IDYES = 6, IDNO = 7,
    SW_HIDE = 0, SW_SHOWNORMAL = 1, SW_MAXIMIZE = 3, SW_SHOW = 5, SM_CXSCREEN = 0, SM_CYSCREEN = 1, GWL_STYLE = -16,
    WS_MAXIMIZEBOX = 0x10000, WS_MINIMIZEBOX = 0x20000, WS_SIZEBOX = 0x40000, WS_THICKFRAME = 0x40000
};
__BGI_LACKING(int, MessageBox);
__BGI_LACKING(HWND, GetConsoleWindow);
__BGI_LACKING(HWND, GetForegroundWindow);
__BGI_LACKING(HWND, FindWindow);
__BGI_LACKING(BOOL, GetWindowRect);
__BGI_LACKING(BOOL, MoveWindow);
__BGI_LACKING(BOOL, ShowWindow);
__BGI_LACKING(LONG, GetWindowLong);
__BGI_LACKING(LONG, SetWindowLong);
__BGI_LACKING(int, GetSystemMetrics);

#endif
