#include "game.hpp"

// Compiled twice, under two names. With -ffast-math the offset cancels out. Without, it rounds the damage.
float FALLOFF(float damage, float offset) {
    return (damage + offset) - offset;
}
