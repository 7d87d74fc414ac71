#include "corpus.hpp"

#include "base/utf8_paths.hpp"
#include "base/whole_numbers.hpp"
#include "cli/command_line.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/rng.hpp"

#include <cstdio>
#include <filesystem>

namespace lockhit::cli {
namespace {

/// Rng's results are frozen, so machines with different releases still agree.
bool is_in_shard(const std::filesystem::path& name, Shard shard) {
    std::uint64_t digest = 0;
    for (const char8_t byte : name.lexically_normal().generic_u8string()) {
        digest = Rng{digest + byte}.next();
    }
    return digest % shard.of == shard.number - 1;
}

/// A path may hold a line break but no zero byte, so a list that has zero bytes is split on those alone.
Result<std::vector<std::string>> read_list() {
    constexpr std::size_t longest_path = 32'768;
    std::string text;
    std::size_t unbroken = 0;
    for (int c = std::getchar(); c != EOF; c = std::getchar()) {
        text += static_cast<char>(c);
        const bool ends_a_path =
            c == '\n' || c == '\r' || (c == '\0' && !text.ends_with(std::string_view{"\0\0", 2}));
        unbroken = ends_a_path ? 0 : unbroken + 1;
        if (unbroken > longest_path || text == "\x89LHR") {
            return Error{"it must be a list of paths, one a line"};
        }
    }
    if (std::ferror(stdin) != 0) {
        return Error{"cannot read it"};
    }
    const bool has_zeros = text.find('\0') != std::string::npos;
    std::vector<std::string> paths(1);
    for (const char c : text) {
        if (has_zeros ? c != '\0' : c != '\n' && c != '\r') {
            paths.back() += c;
        } else if (!paths.back().empty()) {
            paths.emplace_back();
        }
    }
    std::erase(paths, "");
    return paths.empty() ? Error{"the list has no path"} : Result{std::move(paths)};
}

void add_share_of(const std::string& path, Shard shard, ReplayFiles& corpus) {
    ReplayFiles found;
    add_replays(path, found);
    corpus.errors.insert(corpus.errors.end(), found.errors.begin(), found.errors.end());
    for (std::string& file : found.files) {
        if (shard.of == 1 ||
            is_in_shard(file == path ? detail::to_path(file)
                                     : detail::to_path(file).lexically_relative(detail::to_path(path)),
                        shard)) {
            corpus.files.push_back(std::move(file));
        }
    }
}

} // namespace

Result<Shard> parse_shard(std::string_view text) {
    const std::size_t slash = text.find('/');
    const Shard shard{detail::parse_whole<std::uint32_t>(text.substr(0, slash)).value_or(0),
                      detail::parse_whole<std::uint32_t>(text.substr(slash + 1)).value_or(0)};
    if (slash == std::string_view::npos || shard.number < 1 || shard.number > shard.of) {
        return Error{in_quotes(text) + " is not K/N, with K from 1 to N"};
    }
    return shard;
}

ReplayFiles gather_corpus(const std::vector<std::string>& paths, Shard shard) {
    ReplayFiles corpus;
    for (const std::string& path : paths) {
        if (path != "-") {
            add_share_of(path, shard, corpus);
        } else if (const Result<std::vector<std::string>> listed = read_list()) {
            for (const std::string& each : *listed) {
                add_share_of(each, shard, corpus);
            }
        } else {
            corpus.errors.push_back(listed.error().at("standard input"));
        }
    }
    return corpus;
}

} // namespace lockhit::cli
