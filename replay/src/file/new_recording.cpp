#include "file/new_recording.hpp"

#include "errors.hpp"

namespace lockhit::detail {
namespace {

/// Makes an empty file at the first free name, so that renaming onto it can destroy nothing.
Result<std::filesystem::path> reserve_numbered_name(const std::filesystem::path& path) {
    for (std::uint64_t number = 1;; ++number) {
        std::filesystem::path numbered = path.parent_path() / path.stem();
        numbered += '.' + std::to_string(number);
        numbered += path.extension();
        if (LockedFile::open(numbered, LockedFile::Opening::new_only)) {
            return numbered;
        }
        if (errno != EEXIST && errno != EBUSY) {
            return io_error("cannot set the earlier file aside");
        }
    }
}

Result<std::filesystem::path> move_to_numbered_name(LockedFile& file, const std::filesystem::path& path) {
    // A link stays, and leads to the new file.
    std::error_code failure;
    const std::filesystem::path real =
        std::filesystem::is_symlink(path, failure) ? std::filesystem::canonical(path, failure) : path;
    if (!failure) {
        Result<std::filesystem::path> numbered = reserve_numbered_name(real);
        failure = numbered ? file.rename_and_close(real, *numbered) : failure;
        if (!failure) {
            return numbered;
        }
        std::error_code unused;
        std::filesystem::remove(*numbered, unused);
    }
    return Error{"cannot set the earlier file aside: " + printable(failure.message()), ErrorCode::io};
}

} // namespace

Result<NewRecording> make_recording(const std::filesystem::path& path, bool replace) {
    const auto name = path.u8string();
    NewRecording recording{nullptr, printable(std::string{name.begin(), name.end()}), std::nullopt};
    const std::string failed = "cannot create " + recording.name;
    recording.file = LockedFile::open(path, LockedFile::Opening::any);
    if (recording.file && recording.file->has_contents() && !replace) {
        const Result<std::filesystem::path> moved = move_to_numbered_name(*recording.file, path);
        if (!moved) {
            return moved.error().at(failed);
        }
        recording.set_aside = *moved;
        recording.file = LockedFile::open(path, LockedFile::Opening::any);
    }
    if (recording.file ? recording.file->has_contents() && !replace : errno == EBUSY) {
        return Error{"another recorder is writing it", ErrorCode::io}.at(failed);
    }
    if (!recording.file || !recording.file->make_empty()) {
        return io_error(failed);
    }
    return recording;
}

} // namespace lockhit::detail
