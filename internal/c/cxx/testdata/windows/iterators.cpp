// What an iterator outlives, and what is no iterator.
#include <deque>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

int main() {
    std::deque<int> numbers;
    for (int i = 0; i < 6; i++)
        numbers.push_back(i);
    std::deque<int>::iterator third = numbers.begin() + 2;
    numbers.pop_front();
    std::cout << *third << ' ';
    std::cout << *numbers.erase(numbers.begin()) << ' ' << *third << ' ' << (third == numbers.begin()) << ' ';
    std::cout << *numbers.insert(numbers.begin(), 9) << ' ';
    std::cout << *numbers.erase(numbers.begin() + 1) << ' ' << numbers.size() << '\n';

    std::vector<short> shorts((short)3, (short)4);
    std::deque<long> longs(2L, 5L);
    std::cout << shorts.size() << shorts[2] << longs.size() << longs[1] << '\n';

    std::istringstream lines("found by its arguments\n");
    std::string line;
    getline(lines, line);
    std::cout << line << '\n';
    return 0;
}
