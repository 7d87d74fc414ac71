#pragma once

#include "combat/ruleset/build.hpp"
#include "tree.hpp"

#include <set>

namespace lockhit::detail::loading {

/// The errors of one load. It also records the reader's path through the tree, so that a problem which is
/// found later, in rules that know nothing of files, can be given its file, line and column.
class Diagnostics {
public:
    /// Keeps the reader at a key, name or position for as long as it lives.
    class Visit {
    public:
        explicit Visit(Diagnostics& diagnostics) : diagnostics_{diagnostics} {}
        Visit(const Visit&) = delete;
        Visit& operator=(const Visit&) = delete;
        ~Visit() { diagnostics_.here_ = diagnostics_.path_nodes_[diagnostics_.here_].parent; }

    private:
        Diagnostics& diagnostics_;
    };

    explicit Diagnostics(const Tree& tree) : tree_{tree}, path_nodes_(1) {}

    /// A step that is not `written`, such as the `amount` of `damage: 50`, is left out of messages.
    [[nodiscard]] Visit enter(std::string_view step, Place place, bool written = true);
    [[nodiscard]] Visit enter(std::size_t position, Place place) {
        return enter(std::to_string(position), place, false);
    }
    [[nodiscard]] bool is_at_top() const { return here_ == 0; }
    /// Where the current step was written.
    [[nodiscard]] Place place() const { return path_nodes_[here_].place; }

    /// An error in the current step, which is therefore not as its author meant it.
    void refuse(Place place, std::string_view cause);
    /// An error that leaves the current step fit to be checked further.
    void add(Place place, std::string_view cause) { add(place, key_of(here_), cause); }
    /// An error that already names its place.
    void add(Place place, Error error);
    /// Drops later problems with how the keys go together, in the current step and all below it.
    void mute() { path_nodes_[here_].muted = true; }
    /// The same for all that a file gives.
    void mute(std::uint32_t file) { muted_files_.insert(file); }
    /// Places a problem, unless it may merely follow from an error that is already here.
    void add(const Problem& problem);

    [[nodiscard]] bool empty() const { return errors_.empty(); }
    /// Whether there are so many that reading on is no use.
    [[nodiscard]] bool full() const { return errors_.size() >= max_problems; }
    /// By file, line and column.
    [[nodiscard]] std::vector<Error> errors() const;

private:
    struct PathNode {
        std::string step{};
        Place place{};
        std::size_t parent = 0;
        std::size_t last_child = 0;
        std::size_t sibling = 0;
        bool written = false;
        bool muted = false;
    };

    void add(Place place, const std::string& key, std::string_view cause);
    [[nodiscard]] std::string key_of(std::size_t node) const;
    [[nodiscard]] std::size_t child_of(std::size_t node, std::string_view step) const;

    const Tree& tree_;
    /// The first is the top of all files, so 0 also stands for no child or sibling.
    std::vector<PathNode> path_nodes_;
    std::size_t here_ = 0;
    std::vector<std::pair<Place, Error>> errors_;
    std::set<std::pair<Place, std::string>> reported_;
    std::set<std::uint32_t> muted_files_;
};

} // namespace lockhit::detail::loading
