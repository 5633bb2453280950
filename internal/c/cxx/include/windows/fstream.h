// As in Visual C++ 6.0.
#include <fstream>
using namespace std;
