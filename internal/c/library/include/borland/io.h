/* Turbo C's io.h. Its calls on handles are refused by their names. */
#include <stdio.h>
