#include "map/grid_text.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace lockhit::detail::loading {
namespace {

std::optional<Blocks> cell_of(char letter) {
    switch (letter) {
    case '.':
    case 'G':
    case 'S':
        return Blocks::nothing();
    case '#':
    case '@':
    case 'O':
    case 'T':
        return Blocks{};
    case 'W':
        return Blocks::only(Layer::walking);
    case 'L':
        return Blocks{.sight = false};
    case 'B':
        return Blocks::only(Layer::sight);
    default:
        return std::nullopt;
    }
}

std::string too_many_cells() {
    return fmt::format("a grid has at most {} cells, as in 2048 by 2048", max_map_cells);
}

/// What Moving AI's header says. A size is 0 until it is given.
struct GridHeader {
    std::size_t width = 0;
    std::size_t height = 0;
};

bool is_header_word(const std::string& word) {
    return word == "type" || word == "height" || word == "width" || word == "map";
}

std::size_t read_grid_size(std::string_view text, std::size_t line) {
    std::size_t size = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), size);
    if (failure == std::errc::result_out_of_range || size > max_map_cells) {
        throw MapFault{line, 1, too_many_cells()};
    }
    if (size == 0 || end != text.data() + text.size()) {
        throw MapFault{line, 1, in_quotes(text) + " is not a size (write a whole number above 0)"};
    }
    return size;
}

/// Takes the lines up to `map` off the text, and counts them in `line`.
GridHeader take_grid_header(std::string_view& text, std::size_t& line) {
    GridHeader header;
    for (std::string key; key != "map";) {
        const bool has_ended = text.empty();
        std::string_view rest = take_line(text);
        ++line;
        key = lowered(take_word(rest));
        if (has_ended || (!key.empty() && !is_header_word(key)) || (key == "map" && !trimmed(rest).empty())) {
            throw MapFault{line, 1, "a header has the lines type, height and width, and then the line map"};
        }
        if (key == "width" || key == "height") {
            std::size_t& size = key == "width" ? header.width : header.height;
            if (size != 0) {
                throw MapFault{line, 1, "the " + key + " is given twice"};
            }
            size = read_grid_size(trimmed(rest), line);
        }
        if (std::uint64_t{header.width} * header.height > max_map_cells) {
            throw MapFault{line, 1, too_many_cells()};
        }
    }
    if (header.width == 0 || header.height == 0) {
        throw MapFault{line, 1,
                       header.width == 0 ? "the header lacks the width" : "the header lacks the height"};
    }
    return header;
}

} // namespace

void add_grid_row(GridCells& grid, std::string_view row, std::size_t line) {
    row = row.substr(0, row.find_last_not_of(" \t") + 1);
    if (row.empty()) {
        throw MapFault{line, 1, "this row is empty"};
    }
    if (grid.cells.size() + row.size() > max_map_cells) {
        throw MapFault{line, 1, too_many_cells()};
    }
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::optional<Blocks> cell = cell_of(row[column]);
        if (!cell) {
            const std::string_view rest = row.substr(column);
            throw MapFault{
                line, column + 1,
                "unknown cell " + in_quotes(rest.substr(0, std::max<std::size_t>(utf8_length(rest), 1))) +
                    " (write . for open ground, # for a wall, W for water, L for a low wall or B for brush)"};
        }
        grid.cells.push_back(*cell);
    }
    if (grid.width != 0 && row.size() != grid.width) {
        throw MapFault{line, std::min<std::size_t>(row.size(), grid.width) + 1,
                       fmt::format("this row is {} wide, and the grid is {} wide", row.size(), grid.width)};
    }
    grid.width = static_cast<std::uint32_t>(row.size());
}

GridCells read_grid_file(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \t\n") + 1);
    if (text.empty()) {
        throw MapFault{0, 0, "it is empty (write a row of cells on each line)"};
    }
    std::size_t line = 0;
    std::string_view first = trimmed(text);
    first = take_line(first);
    const GridHeader header =
        is_header_word(lowered(take_word(first))) ? take_grid_header(text, line) : GridHeader{};
    GridCells grid{static_cast<std::uint32_t>(header.width), {}};
    std::size_t rows = 0;
    while (!text.empty()) {
        const std::string_view row = take_line(text);
        ++line;
        if (rows == 0 && trimmed(row).empty()) {
            continue;
        }
        add_grid_row(grid, row, line);
        if (++rows > header.height && header.height != 0) {
            throw MapFault{line, 1, fmt::format("this row is past the header's height of {}", header.height)};
        }
    }
    if (rows < header.height) {
        throw MapFault{line, 1,
                       fmt::format("the file ends after {} of the header's {} rows", rows, header.height)};
    }
    return grid;
}

} // namespace lockhit::detail::loading
