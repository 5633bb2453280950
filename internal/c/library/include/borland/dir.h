/* Turbo C's dir.h. Its calls are refused by their names. */
