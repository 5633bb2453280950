// Random series of operations on a file. Each line has one: what each step returned, the state after it, and the file.
#include <fstream.h>
#include <iomanip.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef SERIES
#define SERIES 150
#endif

const char *pieces[] = {"12", "-7", "0x1f", "010", "3.5e1", "word", " ", " ", "\r\n", "\n", ".", "+", "\x1a", "\xe9"};
const int modes[] = {
    ios::in, ios::in, ios::in | ios::binary, ios::in | ios::out, ios::in | ios::out | ios::binary,
    ios::in | ios::app, ios::out, ios::in | ios::out | ios::ate,
};

void show(const char *text, int length) {
    for (int i = 0; i < length; i++)
        printf(text[i] > ' ' ? "%c" : "\\%d", (unsigned char)text[i]);
}

void makeFile() {
    FILE *file = fopen("mix.txt", "wb");
    for (int count = random(10); count > 0; count--)
        fputs(pieces[random(14)], file);
    fclose(file);
}

void showFile() {
    char text[200];
    FILE *file = fopen("mix.txt", "rb");
    show(text, fread(text, 1, sizeof text, file));
    fclose(file);
}

void readSomething(fstream &file) {
    char text[8] = "???????";
    long number = 99;
    double fraction = 99;
    switch (random(13)) {
    case 0: file >> setw(6) >> text; printf("word"); break;
    case 1: file >> text[0]; printf("char"); break;
    case 2: file >> number; printf("long"); break;
    case 3: if (file.good()) file >> fraction; printf("double"); break;
    case 4: number = file.get(); printf("get"); break;
    case 5: file.get(text[0]); printf("get&"); break;
    case 6: file.get(text, 4); printf("gets"); break;
    case 7: file.getline(text, 5); printf("getline"); break;
    case 8: file.read(text, 3); printf("read"); break;
    case 9: file.ignore(3, '\n'); printf("ignore"); break;
    case 10: number = file.peek(); printf("peek"); break;
    case 11: file >> ws; printf("ws"); break;
    case 12: file.putback('b'); printf("putback"); break;
    }
    if (number != 99 || fraction != 99)
        printf("=%g", number != 99 ? (double)number : fraction);
    if (text[0] != '?') {
        putchar('=');
        show(text, strlen(text));
    }
    printf("#%d", file.gcount());
    file.width(0);
}

void doSomething(fstream &file, int mode) {
    switch (random(22)) {
    case 0: file << "ab"; printf("text"); break;
    case 1: file << 5 << endl; printf("line"); break;
    case 2: file.put('p'); printf("put"); break;
    case 3: file.write("w\n", 2); printf("write"); break;
    case 4: file.flush(); printf("flush"); break;
    case 5: file.seekg(random(6)); printf("seekg"); break;
    case 6: file.seekp(0, ios::end); printf("end"); break;
    case 7: file.seekg(1, ios::cur); printf("skip"); break;
    case 8: printf("tell=%ld", file.tellg()); break;
    case 9: case 10: file.clear(); printf("clear"); break;
    case 11:
        file.close();
        if (random(3))
            file.open("mix.txt", mode);
        printf("close");
        break;
    default: readSomething(file);
    }
    printf(":%x ", file.rdstate());
}

int main() {
    for (int series = 0; series < SERIES; series++) {
        srand(series * 7 + 1);
        rand();
        makeFile();
        showFile();
        int mode = modes[random(8)];
        printf(" | %x | ", mode);
        {
            fstream file("mix.txt", mode);
            for (int step = 0; step < 8; step++)
                doSomething(file, mode);
        }
        printf("| ");
        showFile();
        putchar('\n');
    }
    return 0;
}
