/* What windows.h and the runtime share. */
#pragma once
struct __bgi_console { int columns, rows, column, row, attribute, cursor_shown; };
