/* Microsoft's names for text of either width, as a build without UNICODE has them. */
#ifndef __TCHAR_H
#define __TCHAR_H

#define _T(text) text
#define _TEXT(text) text
#define _tmain main
#define _tprintf printf
#define _stprintf sprintf
#define _tcslen strlen
#define _tcscpy strcpy
#define _tcscmp strcmp
#define _TCHAR char
#define TCHAR char

#endif
