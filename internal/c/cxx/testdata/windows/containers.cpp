// The containers and algorithms. Counted shows that each element is destroyed once.
#include <algorithm>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <queue>
#include <stack>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int alive;

struct Counted {
    int value;
    Counted(int first = 0) : value(first) { alive++; }
    Counted(const Counted &other) : value(other.value) { alive++; }
    ~Counted() { alive--; }
    bool operator==(const Counted &other) const { return value == other.value; }
    bool operator<(const Counted &other) const { return value / 10 < other.value / 10; }
};

ostream &operator<<(ostream &stream, const Counted &counted) { return stream << counted.value; }

unsigned seed = 1;

int below(int limit) {
    seed = seed * 1103515245u + 12345u;
    return (seed >> 16) % limit;
}

template <class Container> void show(const char *title, const Container &items) {
    cout << title << " (" << items.size() << "):";
    for (typename Container::const_iterator place = items.begin(); place != items.end(); ++place)
        cout << ' ' << *place;
    cout << endl;
}

template <class Container> void useSequence(const char *title, Container &items) {
    for (int step = 0; step < 60; step++) {
        int choice = items.empty() ? 0 : below(7);
        typename Container::iterator place = items.begin();
        if (choice > 0)
            advance(place, below(items.size()));
        if (choice < 2)
            items.push_back(below(100));
        else if (choice == 2)
            items.push_back(items.front());
        else if (choice == 3)
            items.insert(place, items.back());
        else if (choice == 4)
            items.insert(items.begin(), step);
        else if (choice == 5)
            items.erase(place);
        else
            items.pop_back();
    }
    show(title, items);

    Container other = items;
    cout << "copy: " << (other == items) << ", backwards:";
    for (typename Container::reverse_iterator place = other.rbegin(); place != other.rend(); place++)
        cout << ' ' << place->value;
    cout << endl;
    other.resize(3);
    other.resize(5, 7);
    items = other;
    other.clear();
    show("resized", items);
    cout << other.empty() << (other != items) << ", alive " << alive << endl;
}

bool isOdd(int number) { return number % 2 != 0; }
int doubled(int number) { return 2 * number; }

void vectors() {
    vector<vector<char> > board(2, vector<char>(3, '.'));
    board[1][2] = '#';
    show("row", board[0]);
    show("row", board.at(1));

    int first[] = {5, 3, 9, 3, 3, 8};
    vector<int> numbers(first, first + 6), zeros(2), sevens(3, 7);
    numbers.insert(numbers.begin() + 1, zeros.begin(), zeros.end());
    numbers.insert(numbers.end() - 1, 2, 4);
    show("inserted", numbers);
    cout << find(numbers.begin(), numbers.end(), 9) - numbers.begin() << count(numbers.begin(), numbers.end(), 3)
         << count_if(numbers.begin(), numbers.end(), isOdd) << *find_if(numbers.begin() + 1, numbers.end(), isOdd)
         << *min_element(numbers.begin(), numbers.end()) << *max_element(first, first + 6) << endl;
    numbers.erase(unique(numbers.begin(), numbers.end()), numbers.end());
    numbers.erase(remove(numbers.begin(), numbers.end(), 0), numbers.end());
    reverse(numbers.begin(), numbers.end());
    transform(numbers.begin(), numbers.begin() + 2, sevens.begin(), doubled);
    numbers.swap(sevens);
    show("thinned", sevens);
    show("doubled", numbers);

    list<int> linked(numbers.begin(), numbers.end()), fours(2, 4);
    deque<int> ring(linked.begin(), linked.end()), fives(2u, 5u);
    ring.insert(ring.end(), fours.back() + fives[1]);
    show("from other containers", vector<int>(ring.rbegin(), ring.rend()));

    numbers.assign(50, 0);
    for (size_t i = 0; i < numbers.size(); i++)
        numbers[i] = below(100);
    sort(numbers.begin(), numbers.end(), greater<int>());
    show("sorted", numbers);
}

void deques() {
    deque<pair<int, int> > snake;
    snake.push_back(make_pair(1, 2));
    pair<int, int> &oldest = snake.front();
    for (int i = 0; i < 40; i++) {
        snake.push_front(pair<int, int>(i, -i));
        if (i % 3 == 0)
            snake.push_back(snake[i / 2]);
    }
    cout << "a reference outlives pushes: " << oldest.first << oldest.second << ' ' << snake.size() << endl;
    snake.pop_front();
    sort(snake.begin(), snake.end());
    cout << snake.begin()->first << ' ' << (snake.end() - 1)->second << ' ' << snake.at(3).first << endl;
}

void lists() {
    list<Counted> items;
    for (int i = 0; i < 21; i++)
        items.push_front(below(60));
    items.sort();
    show("sorted by tens", items);
    items.remove(items.front());
    items.pop_front();
    items.reverse();
    show("reversed", items);
}

void adapters() {
    queue<string> line;
    stack<int> pile;
    priority_queue<Counted> heap;
    for (int i = 0; i < 20; i++) {
        line.push(string(i % 3 + 1, 'a' + i));
        pile.push(i);
        heap.push(below(40));
    }
    for (; !heap.empty(); heap.pop(), pile.pop(), line.pop())
        cout << line.front() << ' ' << pile.top() << ' ' << heap.top() << ", ";
    cout << line.size() << pile.empty() << min(3, 4) << max(2.5, 1.5) << endl;
}

int main() {
    {
        vector<Counted> items;
        useSequence("vector", items);
    }
    {
        deque<Counted> items;
        useSequence("deque", items);
    }
    {
        list<Counted> items;
        useSequence("list", items);
    }
    vectors();
    deques();
    lists();
    adapters();
    cout << "alive " << alive << endl;
}
