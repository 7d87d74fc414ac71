#pragma once

#include "lockhit/geometry/shape.hpp"
#include "lockhit/lockhit.h"

struct LockhitShape {
    lockhit::Shape shape;
};
