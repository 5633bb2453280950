/* Turbo C's process.h. */
__BGI_C void exit(int status), _exit(int status), abort(void);
__BGI_C int system(const char *command);
