#include "values.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"

namespace lockhit::detail::loading {

Result<void> read_value(const RawValue& written, WallShapes& shapes) {
    const Result<std::string> text = text_of(written.node);
    const Result<std::string> plain =
        text && written.marks ? plain_numbers(*text, *written.marks, true) : text;
    return plain ? store_in(shapes.walls, parse_walls(*plain)) : plain.error();
}

Result<void> read_value(const RawValue& written, GridCells& grid) {
    for (const std::string_view row : split_at_any(written.node.text, "\n")) {
        if (grid.width != 0 && row.size() != grid.width) {
            return Error{"the rows differ in length"};
        }
        grid.width = static_cast<std::uint32_t>(row.size());
        for (const char cell : row) {
            if (cell != '.' && cell != '#') {
                return Error{"unknown cell " + in_quotes({&cell, 1})};
            }
            grid.cells.push_back(cell == '.' ? Blocks::nothing() : Blocks{});
        }
    }
    return {};
}

} // namespace lockhit::detail::loading
