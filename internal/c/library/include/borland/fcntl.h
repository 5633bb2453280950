/* Turbo C's fcntl.h, which goes with io.h. */
