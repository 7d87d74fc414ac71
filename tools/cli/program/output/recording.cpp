#include "output/recording.hpp"

#include "base/utf8_paths.hpp"
#include "cli/console.hpp"
#include "lockhit/replay/reader.hpp"

#include <algorithm>

namespace lockhit::cli {
namespace {

struct ReplacementRule {
    bool replaces_any = false;
    std::optional<Metadata::value_type> own_mark;
};

ReplacementRule& replacement_rule() {
    static ReplacementRule rule;
    return rule;
}

bool has_mark(const std::string& path, const Metadata::value_type& mark) {
    // Reading a pipe would wait for ever.
    if (std::error_code unknown; !std::filesystem::is_regular_file(detail::to_path(path), unknown)) {
        return false;
    }
    const Result<Reader> reader = Reader::open(detail::to_path(path));
    return reader &&
           std::count(reader->header().metadata.begin(), reader->header().metadata.end(), mark) != 0;
}

} // namespace

void add_replace_flag(const Arguments& command) {
    command.flag("--replace", replacement_rule().replaces_any,
                 "Write over an earlier replay (default: set it aside)");
}

void replace_own_replays(std::string subcommand) {
    replacement_rule().own_mark.emplace("made_by", std::move(subcommand));
}

void remove_own_replay(const std::string& path) {
    const ReplacementRule& rule = replacement_rule();
    if (std::error_code unknown; rule.own_mark && has_mark(path, *rule.own_mark)) {
        std::filesystem::remove(detail::to_path(path), unknown);
    }
}

Result<Recorder> start_recording(const std::string& path, const Simulation& simulation, Metadata metadata,
                                 RecorderDef def) {
    const ReplacementRule& rule = replacement_rule();
    def.replace = rule.replaces_any || (rule.own_mark && has_mark(path, *rule.own_mark));
    if (rule.own_mark) {
        metadata.push_back(*rule.own_mark);
    }
    Result<Recorder> recorder = Recorder::create(detail::to_path(path), simulation, metadata, def);
    if (const auto earlier = recorder ? recorder->earlier_file() : std::nullopt) {
        print_error("the earlier " + path + " is now " + detail::path_text(*earlier));
    }
    return recorder;
}

} // namespace lockhit::cli
