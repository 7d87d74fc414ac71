// All the libFuzzer targets in one program, which is linked once.
//
//   lockhit-fuzz --target=NAME [LIBFUZZER'S FLAGS] [INPUT...]
//
// Without inputs it fuzzes in the folder corpus/NAME, which it makes and seeds. Without a target it lists
// them.
#include "fuzz/target.hpp"
#include "lockhit/math/rng.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <iostream>

namespace lockhit::fuzz {
namespace {

Target chosen;

Target target_in(const std::vector<std::string>& arguments) {
    const std::array targets{replay_target(),     snapshot_target(),    binary_rules_target(),
                             packets_target(),    datagrams_target(),   commands_target(),
                             shape_text_target(), decimals_target(),    tables_target(),
                             workbooks_target(),  rules_files_target(), grids_target(),
                             meshes_target(),     orders_target(),      orders_snapshot_target()};
    for (const Target& target : targets) {
        if (std::count(arguments.begin(), arguments.end(), "--target=" + std::string{target.name}) != 0) {
            return target;
        }
    }
    for (const Target& target : targets) {
        std::cout << target.name << '\n';
    }
    std::exit(arguments.size() == 1 ? 0 : 2);
}

std::string seeded_corpus() {
    const std::filesystem::path folder = std::filesystem::path{"corpus"} / chosen.name;
    std::filesystem::create_directories(folder);
    int number = 0;
    for (const std::string& seed : chosen.seeds()) {
        std::ofstream{folder / ("seed-" + std::to_string(number++)), std::ios::binary} << seed;
    }
    return folder.string();
}

/// Writes an integer at or near an end of its range, which libFuzzer seldom hits on without tracing
/// comparisons.
void write_extreme(std::span<std::uint8_t> input, Rng& rng) {
    const std::size_t width = std::size_t{1} << rng.below(4);
    const std::uint64_t top = std::uint64_t{1} << (8 * width - 1);
    const std::array<std::uint64_t, 6> values{0, 1, top - 1, top, top + 1, ~std::uint64_t{0}};
    const std::uint64_t value = values[rng.below(values.size())];
    const std::size_t at = rng.below(input.size() - width + 1);
    for (std::size_t i = 0; i < width; ++i) {
        input[at + i] = static_cast<std::uint8_t>(value >> (8 * i));
    }
}

} // namespace
} // namespace lockhit::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static std::vector<std::string> arguments{*argv, *argv + *argc};
    lockhit::fuzz::chosen = lockhit::fuzz::target_in(arguments);
    if (std::all_of(arguments.begin() + 1, arguments.end(),
                    [](const std::string& each) { return each.starts_with('-'); })) {
        arguments.push_back(lockhit::fuzz::seeded_corpus());
    }
    // Flags that come later overrule these.
    arguments.insert(arguments.begin() + 1, {"-timeout=20", "-malloc_limit_mb=256", "-len_control=0",
                                             "-entropic_scale_per_exec_time=1"});
    static std::vector<char*> pointers;
    pointers.reserve(arguments.size());
    for (std::string& argument : arguments) {
        pointers.push_back(argument.data());
    }
    *argc = static_cast<int>(pointers.size());
    *argv = pointers.data();
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    lockhit::Rng rng{seed};
    if (size < 8 || size > most || rng.below(4) != 0) {
        return LLVMFuzzerMutate(data, size, most);
    }
    lockhit::fuzz::write_extreme({data, size}, rng);
    return size;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    lockhit::fuzz::chosen.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
