#include "map/map_files.hpp"

#include "map/grid_text.hpp"
#include "map/mesh.hpp"
#include "text/source_text.hpp"

namespace lockhit::detail::loading {
namespace {

void add_map_file(std::string_view bytes, std::string_view encoding, const char* key,
                  MapRules (*read)(std::string_view), Tree& tree, Diagnostics& diagnostics) try {
    const Place file = tree.place(0, 0);
    const Result<std::string> text = decode_text(bytes, tree.files.back().name, encoding);
    if (!text) {
        return diagnostics.add(file, text.error());
    }
    const TreeNode* node = &tree.nodes.emplace_back(TreeNode{
        .kind = TreeNode::Kind::text, .place = file, .map_file = std::make_shared<MapRules>(read(*text))});
    for (const char* const step : {key, "map"}) {
        node = &tree.nodes.emplace_back(TreeNode{TreeNode::Kind::map, file, {}, {{step, file, node}}});
    }
    tree.roots.push_back({{}, file, node});
} catch (const MapFault& fault) {
    diagnostics.add(tree.place(fault.line, fault.column), fault.cause);
}

} // namespace

void add_grid_file(std::string_view bytes, std::string_view encoding, Tree& tree, Diagnostics& diagnostics) {
    const auto read = [](std::string_view text) {
        MapRules map;
        map.grid = read_grid_file(text);
        return map;
    };
    add_map_file(bytes, encoding, "grid", read, tree, diagnostics);
}

void add_mesh_file(std::string bytes, std::string_view encoding, Tree& tree, Diagnostics& diagnostics) {
    // Modelling tools write names and comments in the system's code page, and neither is read. A byte-order
    // mark is kept.
    if (!bytes.empty() && (bytes[0] & 0x80) == 0 && bytes[0] != '\0' && encoding.empty()) {
        std::replace_if(
            bytes.begin(), bytes.end(), [](char c) { return (c & 0x80) != 0; }, '?');
    }
    const auto read = [](std::string_view text) {
        MapRules map;
        map.ground.walls = ground_of(read_obj(text));
        return map;
    };
    add_map_file(bytes, encoding, "ground", read, tree, diagnostics);
}

} // namespace lockhit::detail::loading
