// Formats, extraction and its failures, and files.
#include <cstdio>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

#define FORMAT(insertions) {                         \
    ostringstream s;                                 \
    s << setfill('*') << insertions;                 \
    cout << #insertions << "\n  " << s.str() << endl; \
}

void formats() {
    FORMAT(setw(4) << 12 << 3 << setw(3) << 'c' << setw(4) << string("ab") << left << setw(3) << "a" << setw(3) << true)
    FORMAT(internal << setw(6) << -15 << setw(6) << -1.5 << hex << showbase << setw(6) << 255 << ' ' << 0)
    FORMAT(hex << -1 << ' ' << (short)-2 << uppercase << ' ' << 171u << oct << showbase << ' ' << 8)
    FORMAT(showpos << 0 << 1 << 1u << 1.5 << noshowpos << ' ' << -2147483647 - 1 << boolalpha << false)
    FORMAT(3.14159265 << ' ' << 100.f / 3 << ' ' << 123456.0 << ' ' << 0.0001 << setprecision(3) << ' ' << 2.5L)
    FORMAT(fixed << 2.5 << setprecision(2) << ' ' << 1234.567)
    FORMAT(fixed << setprecision(0) << 7.7 << showpoint << ' ' << 1.0)
    FORMAT(setiosflags(ios::left) << setw(3) << 1 << resetiosflags(ios::left) << setw(3) << 2 << setbase(16) << 17)
    cout << "cout";
    printf(", printf");
    cout.put(',').write(" in order\n", 10);
    cout << setw(3) << "a" << setw(3) << 'b' << endl;
    cout.setstate(ios::failbit);
    cout << "lost" << '!' << endl;
    cout.clear();

    ostringstream caught;
    streambuf *console = cout.rdbuf(caught.rdbuf());
    cout << "caught" << '!' << endl;
    cout.rdbuf(console);
    cout << '[' << caught.str() << ']' << endl;
}

string stateOf(ios &stream) {
    return string(stream.eof() ? "eof " : "") + (stream.fail() ? "fail " : "") + (stream.bad() ? "bad " : "");
}

const char *inputs[] = {
    "", " ", "\nx", "12", " -7x", "+", "010 0x1f", "99999999999", "-40000", "1.5e1.", "abc\nd", "abcd\ne",
};

#define EXTRACT(statements)                                         \
    cout << #statements << "\n ";                                   \
    for (int i = 0; i < 12; i++) {                                  \
        istringstream s(inputs[i]);                                 \
        int n = 99;                                                 \
        short small = 99;                                           \
        double d = 99;                                              \
        char text[9] = "?";                                         \
        string word = "?";                                          \
        statements;                                                 \
        cout << ' ' << stateOf(s) << s.rdbuf()->sgetc() << '|';     \
    }                                                               \
    cout << endl;

void extraction() {
    EXTRACT(s >> n; cout << n)
    EXTRACT(s >> small; cout << small)
    EXTRACT(s >> hex >> n >> n; cout << n)
    EXTRACT(s >> d; cout << min(d, 1e5))
    EXTRACT(s >> word; cout << word)
    EXTRACT(s >> setw(4) >> text; cout << text)
    EXTRACT(s >> text[0]; cout << text)
    EXTRACT(getline(s, word); cout << word)
    EXTRACT(s.getline(text, 4); cout << text << s.gcount())
    EXTRACT(s.get(text, 4); cout << text << s.gcount())
    EXTRACT(s.read(text, 3); cout << s.gcount())
    EXTRACT(s.ignore(5, '\n'); cout << s.gcount(); cout << ',' << s.peek())
    EXTRACT(n = s.get(); s.putback(n); cout << n)
    EXTRACT(s >> word; s.unget())
    EXTRACT(s >> word; cout << s.tellg(); s.seekg(1))
}

void files() {
    ifstream missing("missing.txt");
    int score = 7;
    missing >> score;
    cout << missing.is_open() << !missing << score << stateOf(missing) << endl;

    ofstream out("scores.txt");
    out << "ann " << 12 << endl;
    out.close();
    out.open("scores.txt", ios::app);
    out << "bob " << 345 << '\n';
    out.close();
    out.close();
    cout << stateOf(out) << endl;

    ifstream in("scores.txt");
    string name;
    while (in >> name >> score)
        cout << name << '=' << score << ' ';
    cout << stateOf(in) << endl;
    in.clear();
    in.seekg(0);
    in.get();
    in.unget();
    stringstream whole;
    whole << in.rdbuf();
    getline(whole, name);
    cout << name << '|' << whole.str();

    fstream absent("absent.dat", ios::in | ios::out);
    fstream both("both.dat", ios::in | ios::out | ios::trunc | ios::binary);
    for (int i = 0; i < 12; i++)
        both.write((char *)&i, sizeof i);
    both.seekg(-8, ios::end);
    both.read((char *)&score, sizeof score);
    cout << stateOf(absent) << score << ' ' << both.tellg() << endl;
}

void conversions() {
    stringstream s;
    int number = 0;
    s << 42;
    s >> number;
    s << "lost at the end";
    s.clear();
    s << " more";
    cout << number << s.str() << endl;
    s.str("abc");
    s << 'X';
    cout << s.str() << s.tellp() << endl;
}

int main() {
    formats();
    extraction();
    files();
    conversions();
    return 0;
}
