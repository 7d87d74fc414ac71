#include "map/mesh.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/map/map.hpp"
#include "lockhit/math/decimal.hpp"

#include <fmt/format.h>

#include <charconv>

namespace lockhit::detail::loading {
namespace {

class ObjReader {
public:
    std::vector<MeshFace> read(std::string_view text) {
        for (std::size_t lines = 0; !text.empty();) {
            line_ = lines + 1;
            statement_.clear();
            for (bool goes_on = true; goes_on && !text.empty(); ++lines) {
                const std::string_view whole = take_line(text);
                const std::string_view line = whole.substr(0, whole.find('#'));
                // The name of a file may end in a backslash too.
                goes_on = trimmed(line).ends_with('\\') && (!statement_.empty() || is_vertex_or_face(line));
                statement_.append(goes_on ? line.substr(0, line.rfind('\\')) : line) += ' ';
            }
            read_statement(statement_);
        }
        return faces();
    }

private:
    /// A face may name a vertex that comes later in the file.
    struct WrittenFace {
        std::size_t line = 0;
        std::vector<std::uint64_t> vertices{};
    };

    static bool is_vertex_or_face(std::string_view line) {
        const std::string_view keyword = take_word(line);
        return keyword == "v" || keyword == "f";
    }

    /// `word` is a part of the statement.
    [[nodiscard]] MapFault fault(std::string_view word, std::string cause) const {
        return {line_, static_cast<std::size_t>(word.data() - statement_.data()) + 1, std::move(cause)};
    }

    void read_statement(std::string_view rest) {
        const std::string_view keyword = take_word(rest);
        if (keyword == "v") {
            return read_vertex(keyword, rest);
        }
        if (keyword == "f") {
            return read_face(keyword, rest);
        }
        // To pass over a damaged vertex would give all later ones the wrong numbers.
        const auto is_plain = [](char c) { return (is_letter(c) && c == lowered(c)) || c == '_'; };
        if (!std::all_of(keyword.begin(), keyword.end(), is_plain) && keyword != "curv2") {
            throw fault(keyword, in_quotes(keyword) + " does not start an OBJ statement (write v X Y Z for a "
                                                      "vertex, f A B C for a face, or # for a comment)");
        }
    }

    [[nodiscard]] Fixed read_coordinate(std::string_view word) const {
        if (word.find(',') != std::string_view::npos) {
            throw fault(word, in_quotes(word) +
                                  " has a comma (export numbers with a decimal point: in C#, with "
                                  "CultureInfo.InvariantCulture)");
        }
        const Result<Fixed> number = parse<Fixed>(word);
        if (!number) {
            throw fault(word, number.error().message);
        }
        if (abs(*number) > world_limit) {
            throw fault(word, fmt::format("{} is outside the world, which ends at {} (scale the mesh down)",
                                          to_string(*number), to_string(world_limit)));
        }
        return *number;
    }

    /// A weight or a colour may follow the position.
    void read_vertex(std::string_view keyword, std::string_view rest) {
        std::array<Fixed, 3> position{};
        std::size_t count = 0;
        for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest), ++count) {
            const Fixed number = read_coordinate(word);
            if (count < position.size()) {
                position[count] = number;
            }
        }
        if (count != 3 && count != 4 && count != 6 && count != 7) {
            throw fault(keyword, fmt::format("a vertex has 3 numbers, and this has {}", count));
        }
        if (vertices_.size() == max_map_corners) {
            throw fault(keyword, too_large("vertices"));
        }
        vertices_.push_back({{position[0], position[2]}, position[1]});
    }

    void read_face(std::string_view keyword, std::string_view rest) {
        WrittenFace& face = faces_.emplace_back(WrittenFace{line_});
        for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
            if (++corners_ > max_map_corners) {
                throw fault(word, too_large("corners in all of its faces"));
            }
            face.vertices.push_back(read_index(word));
        }
        if (face.vertices.size() < 3 || face.vertices.size() > max_wall_corners) {
            throw fault(keyword, fmt::format("a face has 3 to {} corners, and this has {}", max_wall_corners,
                                             face.vertices.size()));
        }
    }

    /// From 0. A negative index counts back from the last vertex so far.
    [[nodiscard]] std::uint64_t read_index(std::string_view word) const {
        const std::string_view digits = word.substr(0, word.find('/'));
        std::int64_t index = 0;
        const char* const end = std::from_chars(digits.data(), digits.data() + digits.size(), index).ptr;
        if (index == 0 || end != digits.data() + digits.size() ||
            word.find_first_not_of("0123456789-/") != std::string_view::npos) {
            throw fault(word, in_quotes(word) + " is not the number of a vertex (they count from 1)");
        }
        const auto count = static_cast<std::int64_t>(vertices_.size());
        if (index < -count) {
            throw fault(word, fmt::format("there is no vertex {}: the file has {} so far", index, count));
        }
        return static_cast<std::uint64_t>(index < 0 ? count + index : index - 1);
    }

    static std::string too_large(std::string_view what) {
        return fmt::format("a mesh has at most {} {} (export a coarser one)", max_map_corners, what);
    }

    [[nodiscard]] std::vector<MeshFace> faces() const {
        if (faces_.empty()) {
            throw MapFault{0, 0, "it has no faces (an OBJ file has a line such as f 1 2 3 for each)"};
        }
        std::vector<MeshFace> all;
        for (const WrittenFace& written : faces_) {
            MeshFace& face = all.emplace_back(MeshFace{written.line});
            for (const std::uint64_t index : written.vertices) {
                if (index >= vertices_.size()) {
                    throw MapFault{
                        written.line, 1,
                        fmt::format("there is no vertex {}: the file has {}", index + 1, vertices_.size())};
                }
                face.corners.push_back(vertices_[static_cast<std::size_t>(index)]);
            }
        }
        return all;
    }

    std::size_t line_ = 0;
    std::string statement_;
    std::vector<MeshCorner> vertices_;
    std::vector<WrittenFace> faces_;
    std::size_t corners_ = 0;
};

} // namespace

std::vector<MeshFace> read_obj(std::string_view text) {
    return ObjReader{}.read(text);
}

} // namespace lockhit::detail::loading
