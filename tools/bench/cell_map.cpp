#include "cell_map.hpp"

#include "lockhit/math/rng.hpp"

#include <algorithm>

namespace lockhit::bench {
namespace {

constexpr int level_size = 512;
constexpr int sites_across = 4;
constexpr int site_size = level_size / sites_across;

struct Cell {
    int x = 0;
    int y = 0;
};

class Digger {
public:
    explicit Digger(std::uint64_t seed) : rng_{seed} {}

    CellMap dig() {
        std::vector<Cell> sites;
        sites.reserve(sites_across * sites_across);
        for (int site = 0; site < sites_across * sites_across; ++site) {
            sites.push_back({site % sites_across * site_size + between(48, 80),
                             site / sites_across * site_size + between(48, 80)});
        }
        // Each site is joined to the one before it or the one above it, and a few to both.
        for (std::size_t site = 1; site < sites.size(); ++site) {
            const int choice = between(0, 4);
            const bool has_before = site % sites_across != 0;
            const bool has_above = site >= sites_across;
            if (has_before && (!has_above || choice <= 2)) {
                dig_corridor(sites[site - 1], sites[site]);
            }
            if (has_above && (!has_before || choice >= 2)) {
                dig_corridor(sites[site - sites_across], sites[site]);
            }
        }
        for (const Cell site : sites) {
            if (between(0, 1) == 0) {
                dig_cave(site);
            } else {
                dig_hall(site);
            }
        }
        roughen();
        return joined_to(sites[0]);
    }

private:
    int between(int low, int high) { return static_cast<int>(rng_.between(low, high)); }

    void set_disc(Cell centre, int radius, bool is_open) {
        for (int y = -radius; y <= radius; ++y) {
            for (int x = -radius; x <= radius; ++x) {
                if (x * x + y * y < radius * radius) {
                    map_.set(centre.x + x, centre.y + y, is_open);
                }
            }
        }
    }

    void dig_corridor(Cell from, Cell to) {
        const int half = between(4, 7);
        const auto dig_straight = [&](Cell a, Cell b) {
            map_.fill(std::min(a.x, b.x) - half, std::min(a.y, b.y) - half, std::max(a.x, b.x) + half,
                      std::max(a.y, b.y) + half, true);
        };
        dig_straight(from, {to.x, from.y});
        dig_straight({to.x, from.y}, to);
    }

    void dig_cave(Cell site) {
        set_disc(site, 24, true);
        for (int lobe = 0; lobe < 9; ++lobe) {
            set_disc({site.x + between(-28, 28), site.y + between(-28, 28)}, between(10, 19), true);
        }
        for (int rock = 0; rock < 2; ++rock) {
            set_disc({site.x + between(-22, 22), site.y + between(-22, 22)}, between(3, 8), false);
        }
    }

    void dig_hall(Cell site) {
        const Cell half{between(18, 38), between(18, 38)};
        map_.fill(site.x - half.x, site.y - half.y, site.x + half.x, site.y + half.y, true);
        const int spacing = between(14, 24);
        for (int y = site.y - half.y + 9; y < site.y + half.y - 9; y += spacing) {
            for (int x = site.x - half.x + 9; x < site.x + half.x - 9; x += spacing) {
                map_.fill(x, y, x + 3, y + 3, false);
            }
        }
    }

    /// Rubble along the walls.
    void roughen() {
        const CellMap smooth = map_;
        for (int y = 0; y < level_size; ++y) {
            for (int x = 0; x < level_size; ++x) {
                const bool is_on_edge = smooth.is_open(x, y) != smooth.is_open(x + 1, y) ||
                                        smooth.is_open(x, y) != smooth.is_open(x, y + 1);
                if (is_on_edge && between(0, 11) == 0) {
                    map_.fill(x - between(0, 1), y - between(0, 1), x + 2, y + 2, false);
                }
            }
        }
    }

    [[nodiscard]] CellMap joined_to(Cell start) const {
        while (!map_.is_open(start.x, start.y)) {
            ++start.x;
        }
        CellMap joined{level_size, level_size};
        for (std::vector<Cell> waiting{start}; !waiting.empty();) {
            const auto [x, y] = waiting.back();
            waiting.pop_back();
            if (map_.is_open(x, y) && !joined.is_open(x, y)) {
                joined.set(x, y, true);
                waiting.insert(waiting.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
            }
        }
        return joined;
    }

    Rng rng_;
    CellMap map_{level_size, level_size};
};

} // namespace

CellMap caves_and_rooms(std::uint64_t seed) {
    return Digger{seed}.dig();
}

} // namespace lockhit::bench
