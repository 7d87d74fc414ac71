#include "sorting.hpp"

#include "formula/parser.hpp"
#include "lockhit/base/text.hpp"
#include "text/nearest_word.hpp"

#include <algorithm>

namespace lockhit::detail::loading {
namespace {

bool is_note(const Field& field) {
    return field.row == 0 && (normalised_word(field.key) == "note" || field.key == "$schema");
}

std::string given_twice(const Tree& tree, const Field& first) {
    return "is given twice (it is also at " + tree.describe(first.place) + ')';
}

std::string unknown_key(const Field& field, std::span<const std::string_view> keys) {
    std::string cause = "unknown key " + in_quotes(field.key) + ' ';
    if (field.value->kind != TreeNode::Kind::nothing || nearest_word(field.key, keys)) {
        return cause + suggestion(field.key, keys, "keys here");
    }
    return cause +
           "(a space must follow a key's colon, and inside { } a value that holds a comma needs quotes)";
}

} // namespace

KeyGroups::KeyGroups(const Fields& given, const PartKeys& keys, const Tree& tree, Diagnostics& diagnostics) {
    for (const Field* field : given) {
        const TreeNode& node = *field->value;
        if (node.kind == TreeNode::Kind::map) {
            sort(node, keys, tree, diagnostics);
        } else if (node.kind != TreeNode::Kind::nothing && !keys.no_lone_value.empty()) {
            diagnostics.refuse(node.place, keys.no_lone_value);
            lost_some_ = true;
        } else if (node.kind != TreeNode::Kind::nothing) {
            lone_key_ = keys.names[0];
            sorted_.emplace_back(lone_key_, field);
        }
    }
}

void KeyGroups::sort(const TreeNode& map, const PartKeys& keys, const Tree& tree, Diagnostics& diagnostics) {
    const auto start = static_cast<std::ptrdiff_t>(sorted_.size());
    const auto earlier = [&](std::string_view key) -> const Field* {
        const auto found = std::find_if(sorted_.begin() + start, sorted_.end(),
                                        [key](const auto& each) { return each.first == key; });
        return found == sorted_.end() ? nullptr : found->second;
    };
    Fields unknown;
    for (const Field& field : map.fields) {
        const std::optional<std::size_t> index = find_word(field.key, keys.names);
        if (!index) {
            unknown.push_back(&field);
        } else if (const Field* first = field.row == 0 ? earlier(keys.names[*index]) : nullptr) {
            const bool is_a_map = field.value->kind == TreeNode::Kind::map;
            if (is_a_map && diagnostics.is_at_top()) {
                // Other entries may use the names in it.
                sorted_.emplace_back(keys.names[*index], &field);
            }
            lost_some_ = lost_some_ || is_a_map;
            const auto visit = diagnostics.enter(field.key, field.place);
            diagnostics.add(field.place, given_twice(tree, *first));
        } else {
            sorted_.emplace_back(keys.names[*index], &field);
        }
    }
    for (const Field* field : unknown) {
        if (is_note(*field) || diagnostics.full()) {
            continue;
        }
        diagnostics.add(field->place, unknown_key(*field, keys.names));
        // Reading on as the author meant finds the errors below it too, and none that only follow from this.
        const std::optional<std::string_view> meant = nearest_word(field->key, keys.names);
        if (meant && earlier(*meant) == nullptr) {
            sorted_.emplace_back(*meant, field);
        } else {
            lost_some_ = true;
        }
    }
}

Fields KeyGroups::of(std::string_view key) const {
    Fields fields;
    for (const auto& [name, field] : sorted_) {
        if (name == key) {
            fields.push_back(field);
        }
    }
    return fields;
}

const Field& only_field(const Fields& given, const Tree& tree, Diagnostics& diagnostics) {
    const Field& first = *given[0];
    for (const Field* other : std::span{given}.subspan(1)) {
        const bool filled_down = other->place.file == first.place.file && other->row != first.row &&
                                 other->value->text == first.value->text;
        if (!filled_down) {
            diagnostics.add(other->place, given_twice(tree, first));
        }
    }
    return first;
}

std::vector<Fields> sort_items(const Fields& given, const Tree& tree, Diagnostics& diagnostics) {
    const Field& first = *given[0];
    std::vector<Fields> items;
    for (const Field* field : given) {
        if (field != &first && (field->row == 0 || field->place.file != first.place.file)) {
            diagnostics.add(field->place, given_twice(tree, first) + ": all of a list must be in one file");
            break;
        }
        if (field->value->kind == TreeNode::Kind::list) {
            for (const Field& item : field->value->fields) {
                items.push_back({&item});
            }
        } else if (!items.empty() && items.back()[0]->row == field->row) {
            items.back().push_back(field);
        } else if (field->value->kind != TreeNode::Kind::nothing) {
            items.push_back({field});
        }
    }
    return items;
}

std::map<std::string, Fields> sort_entries(const Fields& given, bool are_stats, const Tree& tree,
                                           Diagnostics& diagnostics) {
    std::map<std::string, Fields> entries;
    for (const Field* section : given) {
        const TreeNode& node = *section->value;
        if (node.kind != TreeNode::Kind::map) {
            if (!node.text.empty() || !node.fields.empty()) {
                diagnostics.refuse(node.place,
                                   "named entries are needed here, each as NAME: and then its keys");
            }
            continue;
        }
        for (const Field& field : node.fields) {
            if (is_note(field)) {
                continue;
            }
            Fields& entry = entries[are_stats ? stat_name(field.key) : field.key];
            const auto like = std::find_if(entry.begin(), entry.end(), [&field](const Field* other) {
                return (other->row == 0) == (field.row == 0);
            });
            if (like != entry.end() && (field.row == 0 || (*like)->place.file != field.place.file)) {
                const auto visit = diagnostics.enter(field.key, field.place);
                diagnostics.add(field.place,
                                "is defined twice (it is also at " + tree.describe((*like)->place) + ')');
            } else {
                entry.push_back(&field);
            }
        }
    }
    return entries;
}

} // namespace lockhit::detail::loading
