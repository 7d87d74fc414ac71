#pragma once

#include <typeinfo>

inline const char* planted_type_name() {
    return typeid(int).name();
}
