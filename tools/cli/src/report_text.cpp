#include "report_text.hpp"

#include "cli/console.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {

void print_differences(const std::vector<FieldDifference>& fields) {
    constexpr std::size_t most_shown = 20;
    const std::span<const FieldDifference> shown =
        std::span{fields}.first(std::min(fields.size(), most_shown));
    std::size_t path_width = 0;
    std::size_t value_width = 0;
    for (const FieldDifference& field : shown) {
        path_width = std::max(path_width, field.path.size());
        value_width = std::max(value_width, field.expected.size());
    }
    for (const FieldDifference& field : shown) {
        print_line(fmt::format("  {:<{}}   expected {:<{}}   actual {}", field.path, path_width,
                               field.expected, value_width, field.actual));
    }
    if (fields.size() > shown.size()) {
        print_line(fmt::format("  and {} more, which --json lists", fields.size() - shown.size()));
    }
}

nlohmann::ordered_json differences_json(const std::vector<FieldDifference>& fields) {
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const FieldDifference& field : fields) {
        list.push_back({{"path", field.path}, {"expected", field.expected}, {"actual", field.actual}});
    }
    return list;
}

std::string resumes_text(std::uint64_t resumes, std::uint32_t ticks_skipped) {
    return fmt::format("{} from a snapshot with {} skipped", counted(resumes, "resume"),
                       counted(ticks_skipped, "tick"));
}

} // namespace lockhit::cli
