#include "buffers.hpp"
#include "lockhit/base/text.hpp"
#include "maker.hpp"

#if LOCKHIT_C_VIEWER
#include "viewer/output_file.hpp"
#include "viewer/replay_page.hpp"
#include "viewer/unit_history.hpp"
#endif

using namespace lockhit;
using namespace lockhit::c;

#if LOCKHIT_C_VIEWER

namespace {

std::optional<std::uint32_t> tick_unless_none(std::uint32_t tick) {
    return tick == LOCKHIT_NONE ? std::nullopt : std::optional{tick};
}

} // namespace

LockhitResult lockhit_view(const char* const* paths, uint32_t path_count,
                           const LockhitSimulationFactory* factory, uint32_t first_tick, uint32_t last_tick,
                           const char* page_path) {
    return guarded(__func__, [&] {
        need_text(page_path, "page_path");
        Maker maker{factory};
        viewer::PageRequest request{
            {}, maker.factory(), tick_unless_none(first_tick), tick_unless_none(last_tick)};
        for (const std::string& path : read_texts(paths, path_count, "paths")) {
            request.replays.push_back(ReplaySource::file(read_path(path.c_str())));
        }
        value_of(viewer::write_file(read_path(page_path), value_of(viewer::page_of(request)).html));
    });
}

LockhitResult lockhit_why(const char* path, const LockhitSimulationFactory* factory, const char* unit,
                          uint32_t first_tick, uint32_t last_tick, char* text, uint32_t capacity,
                          uint32_t* count) {
    return guarded(__func__, [&] {
        Maker maker{factory};
        const viewer::UnitHistory history =
            value_of(viewer::history_of(ReplaySource::file(read_path(path)), maker.factory(),
                                        {std::string{need_text(unit, "unit")}, tick_unless_none(first_tick),
                                         tick_unless_none(last_tick)}));
        std::string report;
        for (const std::string& line : history.lines()) {
            report += printable(line) + '\n';
        }
        report += history.fault ? "note: " + history.fault->message + '\n' : "";
        report += history.desync ? "note: " + *history.desync + '\n' : "";
        write_text(report, text, capacity, count);
    });
}

#else

namespace {

LockhitResult lacks_viewer(const char* function) {
    return guarded(function, [] {
        throw Failure{LOCKHIT_UNSUPPORTED, "this build has no LOCKHIT_C_VIEWER"};
    });
}

} // namespace

LockhitResult lockhit_view(const char* const*, uint32_t, const LockhitSimulationFactory*, uint32_t, uint32_t,
                           const char*) {
    return lacks_viewer(__func__);
}

LockhitResult lockhit_why(const char*, const LockhitSimulationFactory*, const char*, uint32_t, uint32_t,
                          char*, uint32_t, uint32_t*) {
    return lacks_viewer(__func__);
}

#endif
