// Templates of classes and of functions.
#include <stdio.h>
#include <string.h>

template <class T> class List;

template <class T> struct Node {
    T value;
    Node<T> *next;
    List<T> *owner;
};

template <class T> class List {
    Node<T> *first;
public:
    static int made;
    List();
    ~List() { while (first) pop(); }
    void push(const T &value);
    T pop();
    friend int length(List<T> &list);
};

template <class T> int List<T>::made = 0;
template <class T> List<T>::List() : first(0) { made++; }

template <class U> void List<U>::push(const U &value)
{
    Node<U> *node = new Node<U>;
    node->value = value;
    node->next = first;
    first = node;
}

template <class T> T List<T>::pop()
{
    Node<T> *node = first;
    T value = node->value;
    first = node->next;
    delete node;
    return value;
}

template <class T> int length(List<T> &list)
{
    int count = 0;
    for (Node<T> *node = list.first; node; node = node->next)
        count++;
    return count;
}

template <class T, int size> struct Array {
    T items[size];
    T &operator[](int i) { return items[i % size]; }
};
struct Row : Array<long, 3> { long sum() { return items[0] + items[1] + items[2]; } };

template <class T> T larger(T a, T b);
template <class T> void exchange(T &a, T &b) { T kept = a; a = b; b = kept; }
template <class T> T last(T *array, int count) { return array[count - 1]; }
char *larger(char *a, char *b) { return strcmp(a, b) > 0 ? a : b; }

struct Point { int x, y; };

main()
{
    List<int> numbers, more;
    List<Point> points;
    Point a = {1, 2}, b = {3, 4};
    numbers.push(1);
    numbers.push(2);
    exchange(a, b);
    points.push(a);
    printf("%d %d %d\n", length(numbers), List<int>::made, points.made);
    printf("%d %d\n", numbers.pop(), points.pop().y);

    Row row;
    Array<Array<char, 2>, 2 + 1> grid;
    for (int i = 0; i < 5; i++)
        row[i] = 70000 + i;
    grid[4][3] = 'x';
    printf("%ld %d %c\n", row.sum(), sizeof grid, grid.items[1].items[1]);
    printf("%d %.1f %s %ld\n", larger(1, 2), larger(2.5, 1.5), larger("b", "a"), last(row.items, 3));
    return 0;
}

template <class T> T larger(T a, T b) { return a > b ? a : b; }
