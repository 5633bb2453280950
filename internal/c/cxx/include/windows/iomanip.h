// As in Visual C++ 6.0.
#include <iomanip>
using namespace std;
