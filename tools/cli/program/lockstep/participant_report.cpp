#include "lockstep/participant_report.hpp"

#include "cli/console.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {
namespace {

std::uint64_t per_second(std::uint64_t total, Microseconds time) {
    return total * 1000 / static_cast<std::uint64_t>(std::max<std::int64_t>(time.count() / 1000, 1));
}

} // namespace

void print_participant_line(const MatchLog& log, const Traffic& traffic, Microseconds time,
                            std::string_view details) {
    print_line(fmt::format("{}: tick {}, hash {}, {}, {} B/s in, {} B/s out", log.name(), count(log.tick()),
                           hash_text(log.hash()), details, per_second(traffic.bytes_received, time),
                           per_second(traffic.bytes_sent, time)));
}

void print_participant_json(const MatchLog& log, const Traffic& traffic, Microseconds time,
                            const nlohmann::ordered_json& details) {
    using Json = nlohmann::ordered_json;
    Json object{{"participant", log.name()},
                {"last_tick", count(log.tick())},
                {"final_hash", hash_text(log.hash())},
                {"desyncs", log.desyncs()}};
    object.update(details);
    const Dropped& dropped = traffic.dropped;
    object.update({{"bytes_in_per_second", per_second(traffic.bytes_received, time)},
                   {"bytes_out_per_second", per_second(traffic.bytes_sent, time)},
                   {"packets_in_per_second", per_second(traffic.packets_received, time)},
                   {"packets_out_per_second", per_second(traffic.packets_sent, time)},
                   {"dropped",
                    {{"malformed", dropped.malformed},
                     {"oversized", dropped.oversized},
                     {"repeated", dropped.repeated},
                     {"stale", dropped.stale},
                     {"future", dropped.future},
                     {"flood", dropped.flood},
                     {"denied", dropped.denied},
                     {"bad_snapshots", dropped.bad_snapshots}}},
                   {"file", log.file() ? Json(*log.file()) : nullptr}});
    print_json(object);
}

} // namespace lockhit::cli
