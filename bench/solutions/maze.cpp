// A student's solution to the maze problem. An argument switches on the bug of that name.
#include <iostream>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

int main(int count, char** arguments) {
    string bug = count > 1 ? arguments[1] : "", line;
    int rows, cols;
    cin >> rows >> cols;
    getline(cin, line);
    getline(cin, line);
    vector<int> parent(bug == "stride-1000" ? 1000 * rows + cols : rows * cols);
    iota(parent.begin(), parent.end(), 0);
    auto cell = [&](int r, int c) {
        if (bug == "swapped-sides") return r * rows + c;
        if (bug == "stride-1000") return r * 1000 + c;
        return bug == "overflow" ? (unsigned short)(r * cols + c) : r * cols + c;
    };
    auto root = [&](int at) {
        while (parent.at(at) != at) at = parent[at] = parent[parent[at]];
        return at;
    };
    bool looped = false;
    auto join = [&](int one, int other) {
        int from = root(one), to = root(other);
        looped |= from == to;
        if (bug == "quadratic")
            for (volatile int& label : parent) label = label == from ? to : label;
        parent[bug == "not-the-root" ? one : from] = to;
    };
    for (int r = 0; r < rows; r++) {
        getline(cin, line);
        if (bug == "short-line") line = line.substr(0, 4096);
        for (int c = 0; c < cols; c++) {
            if (line.at(2 * c + 1) == ' ') join(cell(r, c), cell(r + 1, c));
            if (line.at(2 * c + 2) == ' ') join(cell(r, c), cell(r, c + 1));
        }
    }
    for (volatile bool stuck = looped && bug == "endless"; stuck;) {}
    cout << (looped ? "NO" : "YES") << '\n';
}
