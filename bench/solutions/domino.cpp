// A student's solution to the domino problem. An argument switches on the bug of that name.
#include <iostream>
#include <string>
using namespace std;

int main(int count, char** arguments) {
    string bug = count > 1 ? arguments[1] : "";
    int n, x1, y1, x2, y2;
    cin >> n >> x1 >> y1 >> x2 >> y2;
    bool yes = (x1 + y1 + x2 + y2) % 2 == 1;
    if (bug == "negative") yes = (x1 + y1 - x2 - y2) % 2 == 1;
    if (bug == "overflow") yes = (signed char)(x1 + y1) % 2 + (signed char)(x2 + y2) % 2 == 1;
    if (bug == "one-short" && max(max(x1, y1), max(x2, y2)) >= 100) return 1;
    cout << (yes ? "Yes" : "No") << '\n';
}
