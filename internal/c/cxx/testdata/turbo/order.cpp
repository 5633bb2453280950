// The order in which the operands of a chain are worked out, which depends on which operators are inline.
#include <iomanip.h>
#include <strstream.h>

int count;
char texts[4][2] = {"0", "1", "2", "3"};

int next() { return count++ % 4; }

#define INSERT(type)                                                          \
    count = 0;                                                                \
    cout << #type ": ";                                                       \
    cout << (type)next() << (type)next() << (type)next();                     \
    cout << ' ';                                                              \
    cout << next() << " " << (type)next() << ' ' << next() << endl;

#define EXTRACT(type) {                                                       \
    type values[2];                                                           \
    istrstream source("1 2");                                                 \
    count = 0;                                                                \
    source >> values[next()] >> values[next()];                               \
    cout << #type ": " << values[0] << values[1] << endl;                     \
}

int main() {
    INSERT(short) INSERT(unsigned short) INSERT(int) INSERT(unsigned) INSERT(long) INSERT(unsigned long)
    INSERT(float) INSERT(double) INSERT(long double)
    count = 0;
    cout << texts[next()] << texts[next()] << "\n";
    cout << texts[next()][0] << texts[next()][0] << "\n";
    cout << (unsigned char)texts[next()][0] << (unsigned char)texts[next()][0] << "\n";
    cout << next() << setw(2) << next() << dec << next() << flush << next() << "\n";

    EXTRACT(char) EXTRACT(unsigned char) EXTRACT(int) EXTRACT(unsigned) EXTRACT(long) EXTRACT(float) EXTRACT(double)
    return 0;
}
