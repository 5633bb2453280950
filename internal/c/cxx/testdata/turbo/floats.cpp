// Floating-point numbers in each notation, and numbers that lie just between two roundings.
#include <iostream.h>
#include <stdlib.h>

#ifndef COUNT
#define COUNT 120
#endif

void show(double number, long format, int precision) {
    cout.flags(format);
    cout.precision(precision);
    cout << number << ' ';
}

void showAll(double number) {
    show(number, 0, 0);
    show(number, 0, 2);
    show(number, ios::showpos, 9);
    show(number, ios::showpoint, 1);
    show(number, ios::scientific | ios::uppercase, 3);
    if (number > -1e12 && number < 1e12) { // beyond 20 digits, Borland's reads past a table
        show(number, ios::scientific | ios::fixed | ios::showpoint, 0);
        show(number, ios::fixed, -1);
        show(number, ios::fixed | ios::showpoint, 2);
    }
    cout << '\n';
}

double chosen[] = {
    0, 1, -1.5, 0.1, 0.005, -0.001, 0.00999, 9.9999999e-5, 1e-4, 2.675, 12.125, 999.999, 1023, 1024,
    1e6, 16777215, 16777216, 99999999, 123456789, 1e20, 1.5e-7, 1e100, 1.7e300, 3e-300,
};

int main() {
    for (int i = 0; i < sizeof chosen / sizeof *chosen; i++)
        showAll(chosen[i]);
    for (i = 0; i < COUNT; i++) {
        double number = rand();
        for (int steps = random(14); steps > 0; steps--)
            number = i % 3 ? number / 10 : number * 10;
        showAll(i % 4 ? number : rand() / 200.0);
    }
    cout.flags(0);
    cout.precision(0);
    float third = 100.f / 3;
    cout << third << ' ' << 0.1f << ' ' << 2.5L << endl;
    return 0;
}
