#include "values.hpp"

#include "base/propagate.hpp"
#include "map/grid_text.hpp"

#include <fmt/format.h>

// A map's values may be as long as their file, so these do not go through `text_of`.
namespace lockhit::detail::loading {
namespace {

Result<void> add_walls(const RawValue& written, const TreeNode& node, std::vector<Wall>& walls) {
    if (node.text.empty()) {
        return text_of(node).error();
    }
    if (node.text.ends_with(".obj") || node.text.ends_with(".map")) {
        return Error{
            "this takes shapes, such as box from=(0 0) to=(9 9) (a .obj or .map file is given beside "
            "the rules files, and is not named in them)"};
    }
    // No part has over two points in its text for each of its corners, so this spares checking them all.
    if (std::count(node.text.begin(), node.text.end(), '(') > std::ptrdiff_t{2 * max_map_corners}) {
        return Error{fmt::format("a map has at most {} corners", max_map_corners)};
    }
    const Result<std::string> plain =
        written.marks ? plain_numbers(node.text, *written.marks, true) : node.text;
    const Result<std::vector<Wall>> more = plain ? parse_walls(*plain) : plain.error();
    LOCKHIT_RETURN_IF_ERROR(more);
    walls.insert(walls.end(), more->begin(), more->end());
    return {};
}

void add_listed_rows(const TreeNode& list, GridCells& grid) {
    std::size_t row = 0;
    for (const Field& item : list.fields) {
        if (++row; item.value->text.empty()) {
            throw MapFault{row, 1, "a row is text, and needs quotes if it starts with # or @"};
        }
        add_grid_row(grid, item.value->text, row);
    }
}

} // namespace

Result<void> read_value(const RawValue& written, WallShapes& shapes) {
    const TreeNode& node = written.node;
    if (node.map_file) {
        shapes = node.map_file->ground;
        return {};
    }
    if (node.kind != TreeNode::Kind::list) {
        return add_walls(written, node, shapes.walls);
    }
    for (std::size_t i = 0; i < node.fields.size(); ++i) {
        if (const Result<void> added = add_walls(written, *node.fields[i].value, shapes.walls); !added) {
            return added.error().at(fmt::format("item {} on line {}", i + 1, node.fields[i].place.line));
        }
    }
    return node.fields.empty() ? Error{"the list is empty"} : Result<void>{};
}

Result<void> read_value(const RawValue& written, GridCells& grid) try {
    const TreeNode& node = written.node;
    if (node.map_file) {
        grid = node.map_file->grid;
    } else if (node.kind == TreeNode::Kind::list) {
        add_listed_rows(node, grid);
    } else if (std::size_t row = 0; node.text.find('\n') != std::string::npos) {
        for (std::string_view rest = node.text; !rest.empty();) {
            add_grid_row(grid, take_line(rest), ++row);
        }
    }
    // Without the bar, YAML drops each row that starts with #, and joins the others into one line.
    if (grid.cells.empty()) {
        return Error{"a grid is a list of rows, or two or more lines under \"grid: |\" (a .map file is given "
                     "beside the rules files, and is not named in them)"};
    }
    return {};
} catch (const MapFault& fault) {
    grid = {};
    return Error{fmt::format("row {}, column {}: {}", fault.line, fault.column, fault.cause)};
}

} // namespace lockhit::detail::loading
