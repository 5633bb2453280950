/* Microsoft's process.h. What games use of it, exit and system, is in stdlib.h. */
