#pragma once

#include "errors.hpp"

#include <cereal/archives/portable_binary.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <vector>

// cereal's portable binary archive, held to the part of it that is safe on untrusted bytes and the same on
// every machine: unsigned integers of a stated width, and runs of bytes behind counts of our own.
namespace lockhit::detail {

class ArchiveWriter {
public:
    template <class Int>
    void integer(std::uint64_t value) {
        archive_(static_cast<Int>(value));
    }

    /// A count of type `Int`, then the bytes.
    template <class Int, class Run>
    void counted(const Run& run) {
        integer<Int>(run.size());
        if (!run.empty()) {
            archive_.saveBinary<1>(run.data(), static_cast<std::streamsize>(run.size()));
        }
    }

    [[nodiscard]] std::vector<std::uint8_t> payload() const {
        const std::string written = stream_.str();
        return {written.begin(), written.end()};
    }

private:
    std::ostringstream stream_{std::ios::binary};
    cereal::PortableBinaryOutputArchive archive_{
        stream_, cereal::PortableBinaryOutputArchive::Options::LittleEndian()};
};

/// Checks each read against the bytes left, so cereal has no cause to throw. After the first fault, every
/// read gives zero or nothing.
class ArchiveReader : private std::streambuf {
public:
    explicit ArchiveReader(std::span<const std::uint8_t> payload) {
        // A stream buffer's pointers are not const, but nothing here writes through them.
        char* first = const_cast<char*>(reinterpret_cast<const char*>(payload.data()));
        setg(first, first, first + payload.size());
        if (payload.empty() || payload[0] != 1) {
            fail("does not start with the little-endian flag");
        } else {
            archive_.emplace(stream_);
        }
    }

    [[nodiscard]] bool ok() const { return fault_.empty(); }

    void fail(const std::string& fault) {
        if (ok()) {
            fault_ = fault;
        }
    }

    /// The first fault, unless all bytes were read without one. `what` is the chunk that starts at `offset`.
    Result<void> finish(std::uint64_t offset, const std::string& what) {
        if (left() != 0) {
            fail("has bytes left over");
        }
        return ok() ? Result<void>{} : corrupt_at(offset, what + ' ' + fault_);
    }

    template <class Int>
    Int integer() {
        Int value = 0;
        if (left() < sizeof value) {
            fail("is too short");
        }
        if (ok() && archive_) {
            (*archive_)(value);
        }
        return value;
    }

    /// A count of things that each take at least `bytes_each`.
    template <class Int>
    std::size_t count(std::string_view things, std::size_t most, std::size_t bytes_each) {
        const std::size_t claimed = integer<Int>();
        if (claimed > most || claimed > left() / bytes_each) {
            fail("claims " + std::to_string(claimed) + ' ' + std::string{things} +
                 (claimed > most ? ", and the limit is " + std::to_string(most) : ", more than it holds"));
        }
        return ok() ? claimed : 0;
    }

    /// What `ArchiveWriter::counted` wrote, as a view into the payload.
    template <class Int>
    std::span<const std::uint8_t> counted(std::string_view things, std::size_t most) {
        const std::size_t size = count<Int>(things, most, 1);
        const auto* first = reinterpret_cast<const std::uint8_t*>(gptr());
        setg(eback(), gptr() + size, egptr());
        return {first, size};
    }

    std::string text(std::string_view things, std::size_t most) {
        const std::span<const std::uint8_t> bytes = counted<std::uint32_t>(things, most);
        return {bytes.begin(), bytes.end()};
    }

    bool flag() {
        const auto value = integer<std::uint8_t>();
        if (value > 1) {
            fail("has a flag that is neither 0 nor 1");
        }
        return value == 1;
    }

private:
    [[nodiscard]] std::size_t left() const { return static_cast<std::size_t>(egptr() - gptr()); }

    std::istream stream_{this};
    std::optional<cereal::PortableBinaryInputArchive> archive_;
    std::string fault_;
};

} // namespace lockhit::detail
