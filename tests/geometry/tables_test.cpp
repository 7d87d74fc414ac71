#include "geometry/kernel.hpp"
#include "lockhit/geometry/spatial_index.hpp"

#include "geometry/cases.hpp"
#include "math/samples.hpp"
#include "support/catch.hpp"

#include <fstream>
#include <sstream>

namespace lockhit::test {
namespace {

struct Row {
    std::string line;
    Case placed;
    Body body;
    bool hit;
};

Row read_row(const std::string& line) {
    std::istringstream cells{line};
    std::array<std::string, 10> row;
    for (std::string& cell : row) {
        std::getline(cells, cell, ',');
    }
    const auto& [shape, x, y, heading, aim_x, aim_y, target_x, target_y, radius, expect] = row;
    const auto point = [](const std::string& across, const std::string& up) {
        return point_at({steps_of(across), steps_of(up)});
    };
    REQUIRE_SAMPLE(expect == "hit" || expect == "miss", line);
    return {line,
            heading.empty() ? aimed_case(shape, point(x, y), point(aim_x, aim_y))
                            : facing_case(shape, point(x, y), heading),
            {point(target_x, target_y), point(radius, "0").x},
            expect == "hit"};
}

std::vector<Row> all_rows() {
    std::vector<Row> rows;
    for (const std::string name : {"named.csv", "near-edge.csv"}) {
        std::ifstream file{LOCKHIT_SOURCE_DIR "/tests/hit-cases/" + name};
        std::string line;
        REQUIRE(std::getline(file, line));
        while (std::getline(file, line)) {
            rows.push_back(read_row(line));
        }
    }
    REQUIRE(rows.size() >= 2105);
    return rows;
}

TEST_CASE("the oracle agrees with every row of the tables") {
    for (const Row& row : all_rows()) {
        REQUIRE_SAMPLE((row.placed.clearance(row.body) <= epsilon) == row.hit, row.line);
    }
}

TEST_CASE("every row of the tables holds for the single test") {
    for (const Row& row : all_rows()) {
        REQUIRE_SAMPLE(hits(row.placed.shape, row.placed.pose, row.body) == row.hit, row.line);
    }
}

TEST_CASE("every row of the tables holds in every lane of every kernel") {
    const std::vector<detail::Kernel> kernels = detail::supported_kernels();
    std::array<std::uint32_t, 2 * detail::block_size + 3> found{};
    for (const Row& row : all_rows()) {
        Crowd crowd;
        while (crowd.x.size() < found.size()) {
            crowd.add(row.body);
        }
        for (const detail::Kernel& kernel : kernels) {
            const std::size_t count =
                detail::find_hits_with(kernel, row.placed.shape, row.placed.pose, crowd.columns(), found);
            REQUIRE_SAMPLE(count == (row.hit ? found.size() : 0), row.line, kernel.name);
        }
    }
}

TEST_CASE("every row of the tables holds in an index of all their bodies") {
    const std::vector<Row> rows = all_rows();
    std::vector<IndexEntry> entries;
    entries.reserve(rows.size());
    for (const Row& row : rows) {
        entries.push_back({entries.size(), row.body});
    }
    SpatialIndex index;
    REQUIRE(index.rebuild(entries));
    std::vector<std::uint64_t> found;
    for (std::size_t id = 0; id < rows.size(); ++id) {
        const Row& row = rows[id];
        index.find_hits(row.placed.shape, row.placed.pose, found);
        REQUIRE_SAMPLE(std::count(found.begin(), found.end(), id) == (row.hit ? 1 : 0), row.line);
    }
}

} // namespace
} // namespace lockhit::test
