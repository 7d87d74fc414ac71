#pragma once

inline void planted_throw() {
    throw 1;
}
