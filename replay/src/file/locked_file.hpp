#pragma once

#include <filesystem>
#include <memory>
#include <streambuf>

namespace lockhit::detail {

/// An unbuffered file that no other `LockedFile` can have open, in this process or another. A device or a
/// pipe is not locked. A call that fails leaves its cause in `errno`.
class LockedFile final : public std::streambuf {
public:
    enum class Opening : std::uint8_t { any, new_only };

    /// Makes the file if it is missing, and changes no byte of it. Null with `EBUSY` if another has it.
    static std::unique_ptr<LockedFile> open(const std::filesystem::path& path, Opening opening);

    LockedFile(const LockedFile&) = delete;
    LockedFile& operator=(const LockedFile&) = delete;
    ~LockedFile() override;

    /// Whether it is a regular file that is not empty.
    [[nodiscard]] bool has_contents() const { return has_contents_; }
    bool make_empty();
    /// Waits until the disk has all that was written.
    bool sync_and_close();
    /// Gives up the lock only once the file has moved, where the system allows that.
    std::error_code rename_and_close(const std::filesystem::path& from, const std::filesystem::path& to);

private:
    LockedFile() = default;

    bool lock(const std::filesystem::path& path);
    bool close();
    std::streamsize xsputn(const char* bytes, std::streamsize size) override;

    int descriptor_ = -1;
    bool is_regular_ = false;
    bool has_contents_ = false;
};

} // namespace lockhit::detail
