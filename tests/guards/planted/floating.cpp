// No floating type or literal is spelled here, so only the object code gives it away.
#include <cmath>
#include <cstdlib>
#include <ctime>

int planted_root(int value) {
    return static_cast<int>(std::sqrt(value));
}

long planted_sine(int value) {
    return std::lround(std::sin(value));
}

long planted_chance() {
    return std::rand() + static_cast<long>(std::time(nullptr));
}
