// Extraction from files of several contents: what is stored, the state, gcount and what is left.
#include <fstream.h>
#include <iomanip.h>
#include <stdio.h>
#include <string.h>

#define COUNT(array) (sizeof array / sizeof *array)

char text[12];
char letter;
int number;

void quote(int c) { printf(c == '\n' ? "\\n" : "%c", c); }

void quote(const char *string) {
    putchar('"');
    while (*string)
        quote(*string++);
    printf("\" ");
}

void start(ifstream &file, const char *contents) {
    FILE *written = fopen("in.txt", "w");
    fputs(contents, written);
    fclose(written);
    file.open("in.txt");
    strcpy(text, "?????");
    letter = '?';
    number = 99;
    printf("  ");
    quote(contents);
}

void finish(ifstream &file) {
    printf("state %x gcount %d width %d left \"", file.rdstate(), file.gcount(), file.width());
    for (int c = file.rdbuf()->sbumpc(); c != EOF; c = file.rdbuf()->sbumpc())
        quote(c);
    puts("\"");
}

const char *lines[] = {"", " ", "\nx", "ab", " ab cd", "abc\nx", "abcd", "abcd\nx", "abcdefg"};

void withEachLine(const char *title, void (*extract)(ifstream &)) {
    puts(title);
    for (int i = 0; i < COUNT(lines); i++) {
        ifstream file;
        start(file, lines[i]);
        extract(file);
        quote(text);
        printf("%d %d ", letter, number);
        finish(file);
    }
}

void word(ifstream &file) { file >> text; }
void twoWords(ifstream &file) { file >> text >> text; }
void shortWord(ifstream &file) { file >> setw(3) >> text; }
void unskipped(ifstream &file) { file >> resetiosflags(ios::skipws) >> text >> letter; }
void oneLetter(ifstream &file) { file >> letter; }
void getLetter(ifstream &file) { file.get(letter); }
void getCode(ifstream &file) { number = file.get(); }
void peekCode(ifstream &file) { number = file.peek(); }
void getText(ifstream &file) { file.get(text, 5); }
void getLine(ifstream &file) { file.getline(text, 5); }
void getToC(ifstream &file) { file.getline(text, 9, 'c'); }
void readThree(ifstream &file) { file.read(text, 3); }
void ignoreLine(ifstream &file) { file.ignore(5, '\n'); }
void skipSpace(ifstream &file) { file >> ws; }

void putBackAll(ifstream &file) {
    file.get();
    for (number = 0; number < 9 && file.putback('p'); number++) {}
}

const char *integers[] = {
    "", "12", " -12x", "+5 ", "- 5", "-", "x", "010 ", "08", "0x1f ", "0X", "0xg", "70000", "99999999999", "1.5", "ff",
};

void readIntegers(const char *title, long base) {
    puts(title);
    for (int i = 0; i < COUNT(integers); i++) {
        ifstream file, again;
        start(file, integers[i]);
        again.open("in.txt");
        file.setf(base);
        again.setf(base);
        long whole = 99;
        file >> whole;
        again >> number;
        printf("long %ld int %d ", whole, number);
        finish(file);
    }
}

const char *fractions[] = {
    "", "1", "1.5x", "-.5 ", ".x", ".", "1e", "1e+x", "1E-2", "x", "1.2.3", "+1.e2", "1e40", "-1e400", "1e-400",
};

void readFractions() {
    puts("fractions");
    for (int i = 0; i < COUNT(fractions); i++) {
        ifstream file, again;
        start(file, fractions[i]);
        again.open("in.txt");
        double wide = 99;
        float narrow = 99;
        file >> wide;
        again >> narrow;
        printf("double %g float %g ", wide, narrow);
        finish(file);
    }
}

#define TRY(function) withEachLine(#function, function)

int main() {
    TRY(word); TRY(twoWords); TRY(shortWord); TRY(unskipped); TRY(oneLetter);
    TRY(getLetter); TRY(getCode); TRY(peekCode); TRY(getText); TRY(getLine); TRY(getToC);
    TRY(readThree); TRY(ignoreLine); TRY(skipSpace); TRY(putBackAll);
    readIntegers("no base", 0);
    readIntegers("decimal", ios::dec);
    readIntegers("hexadecimal", ios::hex);
    readFractions();
    return 0;
}
