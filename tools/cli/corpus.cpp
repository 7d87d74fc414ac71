#include "corpus.hpp"

#include "lockhit/base/text.hpp"
#include "lockhit/math/rng.hpp"
#include "replay_files.hpp"

#include <charconv>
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

Result<std::vector<std::string>> read_list() {
    constexpr std::size_t longest_path = 32'768;
    std::vector<std::string> paths(1);
    for (int c = std::getchar(); c != EOF; c = std::getchar()) {
        if (c != '\n' && c != '\r' && c != '\0') {
            paths.back() += static_cast<char>(c);
        } else if (!paths.back().empty()) {
            paths.emplace_back();
        }
        if (paths.back().size() > longest_path || paths.front() == "\x89LHR") {
            return Error{"it must be a list of paths, one a line"};
        }
    }
    std::erase(paths, "");
    if (std::ferror(stdin) != 0 || paths.empty()) {
        return Error{std::ferror(stdin) != 0 ? "cannot read it" : "the list has no path"};
    }
    return paths;
}

void add_share_of(const std::string& path, Shard shard, Corpus& corpus) {
    std::vector<std::string> files;
    if (const Result<void> added = add_replays(path, files); !added) {
        corpus.errors.push_back(added.error());
    }
    for (std::string& file : files) {
        if (shard.of == 1 || is_in_shard(file == path ? std::filesystem::path{file}
                                                      : std::filesystem::path{file}.lexically_relative(path),
                                         shard)) {
            corpus.files.push_back(std::move(file));
        }
    }
}

} // namespace

Result<Shard> parse_shard(std::string_view text) {
    Shard shard{0, 0};
    const char* const end = text.data() + text.size();
    const char* const slash = std::from_chars(text.data(), end, shard.number).ptr;
    if (slash == end || *slash != '/' || std::from_chars(slash + 1, end, shard.of).ptr != end ||
        shard.number < 1 || shard.number > shard.of) {
        return Error{in_quotes(text) + " is not K/N, with K from 1 to N"};
    }
    return shard;
}

Corpus gather_corpus(const std::vector<std::string>& paths, Shard shard) {
    Corpus corpus;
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
