// targets: tc3
#include <iostream.h>

class Ball {
    int x, speed;
public:
    Ball() { x = 0; }
    void move() {
        x += speed; /* warning: a read at offset 2 of a block of 4 bytes finds ..., which was never set */
    }
};

int main() {
    Ball *ball = new Ball;
    long *numbers = new long[9];
    ball->move();
    delete[] numbers;
    numbers[5] = 1; /* warning: a write uses memory after free (line 17) */
    cout << "done";
    return 0;
}
