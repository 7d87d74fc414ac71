// What a game can run at start-up, or on a device that it has not shipped on before.
#include "lockhit/selftest/selftest.hpp"

#include <cstdio>

int main() {
    const lockhit::SelftestReport report = lockhit::selftest();
    for (const lockhit::SelftestPart& part : report.parts) {
        if (!part.passed()) {
            std::printf("lockhit's %s differs: %s\n", part.name.c_str(), part.difference.c_str());
        }
    }
    return report.passed() ? 0 : 1;
}
