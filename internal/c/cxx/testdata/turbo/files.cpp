// Open modes, streams that are not open, and records in binary files.
#include <fstream.h>
#include <io.h>
#include <stdio.h>

void make(const char *contents) {
    FILE *file = fopen("f.txt", "wb");
    fputs(contents, file);
    fclose(file);
}

void showFile() {
    FILE *file = fopen("f.txt", "rb");
    if (!file) {
        printf(" no file");
        return;
    }
    printf(" [");
    for (int c = getc(file); c != EOF; c = getc(file))
        printf(c < ' ' ? "\\%d" : "%c", c);
    putchar(']');
    fclose(file);
}

void useMode(int mode) {
    fstream file("f.txt", mode);
    printf(" state %x", file.rdstate());
    if (!file)
        return;
    printf(" at %ld", file.tellg());
    file.seekg(0);
    printf(" got %d", file.get());
    file.clear();
    file.seekp(1);
    file << "X\n" << flush;
    printf(" state %x", file.rdstate());
}

void modes() {
    int extras[] = {
        0, ios::ate, ios::app, ios::trunc, ios::nocreate, ios::noreplace, ios::binary, ios::app | ios::trunc,
    };
    for (int i = 0; i < 8 * 4; i++) {
        int mode = extras[i / 4] | i % 4;
        printf("%02x:", mode);
        remove("f.txt");
        useMode(mode);
        showFile();
        printf(";");
        make("abcd");
        useMode(mode);
        showFile();
        putchar('\n');
    }
}

char word[9];

#define TRY(statements) {                          \
    make("abcdef");                                \
    long result = 99;                              \
    word[0] = 0;                                   \
    printf("%s\n ", #statements);                  \
    {                                              \
        statements;                                \
        printf(" state %x fail %d result %ld word \"%s\"", s.rdstate(), s.fail(), result, word); \
    }                                              \
    showFile();                                    \
    putchar('\n');                                 \
}

void notOpen() {
    TRY(ifstream s; result = s.rdbuf()->is_open())
    TRY(ifstream s; s >> word)
    TRY(ofstream s; s << "a")
    TRY(ofstream s; s.flush(); result = s.tellp())
    TRY(fstream s; s.close())
    TRY(ifstream s("none"); s.read(word, 2); result = s.eof())
    TRY(ifstream s("none"); s.close())
    TRY(ifstream s("none"); result = s.tellg())
    TRY(ifstream s("none"); s.open("f.txt"); s >> word)
    TRY(ifstream s("f.txt"); s.open("f.txt"))
    TRY(ifstream s("f.txt"); s >> word; s.close(); s.open("f.txt"); result = s.get())
    TRY(ifstream s("f.txt"); s.get(); s.close(); s >> word)
    TRY(ofstream s("f.txt"); s << "ab"; s.close(); s << "cd")
}

void bothWays() {
    TRY(ofstream s("f.txt", ios::binary); s << "\n")
    TRY(ofstream s("f.txt", ios::app); s << "a\nb"; result = s.tellp())
    TRY(ofstream s("f.txt"); s << "kept back"; showFile())
    TRY(fstream s("f.txt", ios::in | ios::out); s.get(); s << "X")
    TRY(fstream s("f.txt", ios::in | ios::out); s.get(); s.seekp(s.tellg()); s << "X")
    TRY(fstream s("f.txt", ios::in | ios::out); s << "X"; result = s.get())
    TRY(ifstream s("f.txt"); s >> word; s.seekg(0); result = s.get())
    TRY(ifstream s("f.txt"); s.seekg(-2, ios::end); s >> word)
    TRY(ifstream from("f.txt"); ofstream s("copy.txt"); s << from.rdbuf(); result = s.tellp())
}

struct Record {
    int number;
    char name[298];
};

void records() {
    Record record;
    ofstream out("f.dat", ios::binary);
    for (record.number = 0; record.number < 12; record.number++) {
        sprintf(record.name, "%297d", record.number);
        out.write((char *)&record, sizeof record);
        printf("%ld ", filelength(out.rdbuf()->fd()));
    }
    out.close();

    fstream file("f.dat", ios::in | ios::out | ios::binary);
    while (file.read((char *)&record, sizeof record)) {
        if (record.number == 10) {
            record.number = -1;
            file.seekp(-(long)sizeof record, ios::cur);
            file.write((char *)&record, sizeof record);
        }
    }
    file.clear();
    file.seekg(0);
    while (!file.eof()) {
        file.read((char *)&record, sizeof record);
        printf("\n%d%s, gcount %d", record.number, record.name + 294, file.gcount());
    }
}

int main() {
    modes();
    notOpen();
    bothWays();
    records();
    return 0;
}
