// Streams on arrays.
#include <stdio.h>
#include <string.h>
#include <strstream.h>

char text[40];

#define TRY(statements) {                \
    memset(text, '?', sizeof text - 1);  \
    strcpy(text, "12 ab");               \
    int result = 99;                     \
    statements;                          \
    printf("%s\n  state %x result %d text \"%s\"\n", #statements, s.rdstate(), result, text); \
}

void reading() {
    TRY(istrstream s(text); s >> result >> text)
    TRY(istrstream s(text, 1); s >> result)
    TRY(istrstream s(text); s.seekg(1); s >> result; result += s.tellg())
    TRY(istrstream s(text); s.seekg(9))
    TRY(istrstream s(text); s.seekg(-1, ios::end); result = s.get())
    TRY(istrstream s(text); s.putback('x'))
}

void writing() {
    TRY(ostrstream s(text, 8); s << "x"; result = s.pcount())
    TRY(ostrstream s(text, 3); s << "wxyz"; result = s.pcount())
    TRY(ostrstream s(text, 20); s << "Score " << 1.5 << ends; result = s.pcount())
    TRY(ostrstream s(text, 10, ios::app); s << "x" << ends; result = s.pcount())
    TRY(ostrstream s(text, 10, ios::ate); s << "x" << ends; result = s.tellp())
    TRY(ostrstream s(text, 10); s << "xyz"; s.seekp(1); s << "q"; result = s.pcount())
}

void growing() {
    TRY(ostrstream s; s << "a text that is longer than 16: " << 12 << ends; result = s.pcount(); strcpy(text, s.str()))
    TRY(ostrstream s; result = s.str() == 0; s << "x")
    TRY(ostrstream s; s << "x"; s.str(); for (result = 0; s << 'y'; result++) {})
    TRY(strstream s; s << "45 x"; s >> result >> text)
    TRY(strstream s; s >> result)
    TRY(strstream s(text, 10, ios::in | ios::out); s >> result)
    TRY(strstream s(text, 10, ios::in | ios::out); s << "7 "; s >> result)
    TRY(strstream s(text, 10, ios::in | ios::app); s << "7 " << ends; s >> result)
}

int main() {
    reading();
    writing();
    growing();
    return 0;
}
