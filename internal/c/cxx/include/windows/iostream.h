// As in Visual C++ 6.0.
#include <iostream>
using namespace std;
