#pragma once

#include "combat/ruleset/build.hpp"
#include "tree.hpp"

#include <set>

namespace lockhit::detail::loading {

/// The errors of one load. It also keeps the trail of the reader through the tree, by which a problem that is
/// found later, in rules that know nothing of files, gets its place.
class Findings {
public:
    /// Keeps the reader at a key, name or position for as long as it lives.
    class Visit {
    public:
        explicit Visit(Findings& findings) : findings_{findings} {}
        Visit(const Visit&) = delete;
        Visit& operator=(const Visit&) = delete;
        ~Visit() { findings_.here_ = findings_.stops_[findings_.here_].parent; }

    private:
        Findings& findings_;
    };

    explicit Findings(const Tree& tree) : tree_{tree}, stops_(1) {}

    /// A step that is not `written`, such as the `amount` of `damage: 50`, is left out of messages.
    [[nodiscard]] Visit enter(std::string_view step, Place place, bool written = true);
    [[nodiscard]] Visit enter(std::size_t position, Place place) {
        return enter(std::to_string(position), place, false);
    }
    /// Where the current step was written.
    [[nodiscard]] Place place() const { return stops_[here_].place; }

    /// An error in the current step, which is therefore not as its author meant it.
    void refuse(Place place, std::string_view cause);
    /// An error that leaves the current step fit to be checked further.
    void add(Place place, std::string_view cause) { add(place, key_of(here_), cause); }
    /// An error that already names its place.
    void add(Place place, Error error);
    /// Drops later problems with how the keys go together, in the current step and all below it.
    void mute() { stops_[here_].muted = true; }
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
    struct Stop {
        std::string step{};
        Place place{};
        std::size_t parent = 0;
        std::size_t last_child = 0;
        std::size_t sibling = 0;
        bool written = false;
        bool muted = false;
    };

    void add(Place place, const std::string& key, std::string_view cause);
    [[nodiscard]] std::string key_of(std::size_t stop) const;
    [[nodiscard]] std::size_t child_of(std::size_t stop, std::string_view step) const;

    const Tree& tree_;
    /// The first is the top of all files, so 0 also stands for no child or sibling.
    std::vector<Stop> stops_;
    std::size_t here_ = 0;
    std::vector<std::pair<Place, Error>> errors_;
    std::set<std::pair<Place, std::string>> said_;
    std::set<std::uint32_t> muted_files_;
};

} // namespace lockhit::detail::loading
