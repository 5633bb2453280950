// std::string, and the C headers under their C++ names.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <limits>
#include <string>

using std::cout;
using std::string;

#define SHOW(expression) cout << #expression << " = " << (expression) << std::endl

int index_(size_t place) { return place == string::npos ? -1 : (int)place; }

int main() {
    string empty, name = "snake", line(3, '-'), copy(name, 1, 3);
    SHOW(empty.size() + name.length());
    SHOW(line + name + '!' + ("<" + copy) + ">");
    SHOW('[' + string("abcdef", 2) + string(name.begin() + 1, name.end()));
    SHOW(name += name);
    SHOW(name.append(2, '.').append(" and a tail that needs more room"));
    SHOW(name.substr(10, 6) + name.substr(40));
    SHOW(name.erase(12).insert(5, "-").replace(0, 2, name));
    SHOW(name = name.c_str() + 13);
    SHOW(index_(name.find("ake")) * 100 + index_(name.rfind("ake")));
    SHOW(index_(name.find('z')));
    SHOW(index_(name.find("", 99)));
    SHOW(index_(name.find_first_of("-.")) * 100 + index_(name.find_last_not_of('.')));
    SHOW(index_(empty.find_last_of("a")));
    SHOW((name == "x") + 2 * ("abc" < line) + 4 * (copy != line) + 8 * (string("ab") <= "abc"));
    SHOW(string("\xe9") > "z");
    SHOW(copy[0] + copy.at(1) + copy[3]);

    copy = 'q';
    copy.push_back('r');
    copy.insert(copy.begin(), 'p');
    copy.resize(5, 's');
    copy.erase(copy.end() - 1);
    std::reverse(copy.begin(), copy.end());
    copy.swap(line);
    SHOW(copy + line);
    SHOW(string(1, *line.rbegin()) + string(1, 0).c_str());
    line.clear();
    SHOW(line.empty());

    char text[20];
    std::sprintf(text, "%d", INT_MAX);
    SHOW(std::strlen(text) + std::atoi("5"));
    SHOW(std::abs(-2) + std::abs(-2.5) + std::sqrt(16.0) + std::pow(2.0, 3));
    SHOW((char)std::toupper('w'));
    SHOW(std::numeric_limits<int>::max());
    SHOW(std::numeric_limits<short>::min() + std::numeric_limits<unsigned char>::max());
}
