// Names that the headers bring in C++, and names that they leave to the program.
#include <dos.h>
#include <iostream.h>
#include <math.h>
#include <new.h>
#include <stdlib.h>

class complex {
public:
    int peek() { return 1; }
};

int cabs = 2, max = 3, min = 4, left = 5, fixed = 6, string = 7, ifstream = 8, setw = 9;
int open = 1; // which only the streams of files would call

int onBreak() { return 1; }

void *reserve;

void freeReserve() {
    cout << "no room, ";
    free(reserve);
    set_new_handler(0);
}

int main() {
    complex number;
    cout << number.peek() + cabs + max + min + left + fixed + string + ifstream + setw << '\n';
    cout << (time(NULL) > 0) << '\n';

    char text[4];
    memcpy(text, "abc", 4);
    cout << text << '\n';
    ctrlbrk(onBreak);

    reserve = malloc(30000);
    cout << (set_new_handler(freeReserve) == 0) << '\n';
    while (malloc(20000)) {}
    char *block = new char[25000];
    cout << (block != 0) << '\n';
    return 0;
}
