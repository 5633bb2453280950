// Flags, widths and manipulators, and when text leaves cout's buffer.
#include <iomanip.h>
#include <stdio.h>

#define TRY(statements)                              \
    cout.flags(ios::skipws);                         \
    cout.fill('*');                                  \
    cout.width(0);                                   \
    printf("%s\n  [", #statements);                  \
    statements;                                      \
    cout.flush();                                    \
    printf("] width %d flags %lx state %x\n", cout.width(), cout.flags(), cout.rdstate()); \
    cout.clear();

#define ON(flag) setiosflags(ios::flag)

enum Way { up, down };

ostream &tab(ostream &stream) { return stream << "<tab>"; }

void widths() {
    TRY(cout << setw(6) << 12 << 34 << setw(1) << "long" << setw(-3) << 5)
    TRY(cout << ON(left) << setw(6) << -1.5 << setw(6) << -15 << setw(4) << "a")
    TRY(cout << ON(internal) << setw(6) << -1.5 << setw(6) << -15 << setw(4) << "a")
    TRY(cout << ON(internal) << ON(showbase) << hex << setw(6) << 255 << oct << setw(6) << 8)
    TRY(cout << setw(3) << 'c')
    TRY(cout << setw(3) << endl << 1)
    TRY(cout.width(3); cout.put('a').write("bc", 2))
    TRY(cout << setw(3) << (char *)0 << setfill('0') << setw(3) << "" << 1)
    TRY(cout.flags(ios::left | ios::internal); cout << setw(3) << -1)
    TRY(cout.flags(ios::left | ios::right); cout << setw(3) << -1)
}

void integers() {
    TRY(cout << -32767 - 1 << ' ' << -2147483647L - 1 << ' ' << 65535u << ' ' << 4294967295ul)
    TRY(cout << hex << -1 << ' ' << (short)-2 << ' ' << 65535u << ' ' << oct << -1L)
    TRY(cout << ON(showbase) << hex << 0 << ' ' << ON(uppercase) << 171 << oct << ' ' << 0 << ' ' << 8)
    TRY(cout << ON(showpos) << 0 << ' ' << 1 << ' ' << 1u << ' ' << hex << 1)
    TRY(cout << setbase(16) << 17 << setbase(8) << 17 << setbase(10) << 17 << setbase(3) << 17)
    TRY(cout << down << ' ' << (unsigned char)65 << (signed char)66 << (1 < 2) << tab)
    TRY(cout.setf(ios::hex); cout.setf(ios::oct); cout << 64)
    TRY(cout.flags(ios::hex | ios::oct | ios::dec); cout << 64)
    TRY(cout.setf(ios::hex | ios::left, ios::basefield))
    TRY(cout << ON(left) << ON(right) << ON(fixed) << ON(scientific) << resetiosflags(ios::skipws))
}

void buffering() {
    TRY(cout << "a"; printf("1"); cout << endl; printf("2"); cout << "b" << flush; printf("3"))
    TRY(cout << ON(unitbuf) << "a"; printf("1"); cout << 'b'; printf("2"); cout << 1.5; printf("3"))
    TRY(cout << ON(unitbuf); cout.put('a'); printf("1"); cout.write("b", 1); printf("2"); cout << 3; printf("4"))
    TRY(cout << "a"; cerr << ""; printf("1"); cout << "b"; clog << ""; printf("2"))
    TRY(cout.clear(ios::eofbit); cout << "a" << 'b' << 1)
    TRY(cout.clear(ios::failbit); cout << "a" << 'b' << setw(3) << 1 << endl; cout.put('p').write("w", 1))
}

int main() {
    setbuf(stdout, 0);
    printf("flags %lx %lx %lx, precision %d, fill '%c'\n", cin.flags(), cerr.flags(), clog.flags(), cout.precision(),
           cout.fill());
    printf("ties %d %d\n", cin.tie() == &cout, cout.tie() == 0);
    widths();
    integers();
    buffering();
    ios::sync_with_stdio();
    cout.put('a');
    printf(" synchronized: %lx %lx %lx\n", cout.flags(), cerr.flags(), clog.flags());
    return 0;
}
