#include "file/locked_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <map>
#include <mutex>
#include <utility>

namespace lockhit::detail {
namespace {

#ifdef _WIN32

using FileStatus = struct _stat64;
constexpr bool can_rename_open_files = false;

/// Denying other writers is the lock.
int open_descriptor(const std::filesystem::path& path, bool must_be_new) {
    constexpr unsigned long sharing_violation = 32;
    int descriptor = -1;
    _doserrno = 0;
    errno = _wsopen_s(&descriptor, path.c_str(),
                      _O_WRONLY | _O_CREAT | _O_BINARY | _O_NOINHERIT | (must_be_new ? _O_EXCL : 0),
                      _SH_DENYWR, _S_IREAD | _S_IWRITE);
    if (descriptor < 0 && _doserrno == sharing_violation) {
        errno = EBUSY;
    }
    return descriptor;
}

bool read_status(int descriptor, FileStatus& status) {
    return _fstat64(descriptor, &status) == 0;
}
bool take_lock(int /*descriptor*/, const std::filesystem::path& /*path*/, const FileStatus& /*status*/) {
    return true;
}
std::streamsize write_some(int descriptor, const char* bytes, unsigned size) {
    return _write(descriptor, bytes, size);
}
bool cut_to_nothing(int descriptor) {
    return _chsize(descriptor, 0) == 0;
}
bool sync_to_disk(int descriptor) {
    return _commit(descriptor) == 0;
}
bool close_descriptor(int descriptor) {
    return _close(descriptor) == 0;
}

#else

using FileStatus = struct stat;
constexpr bool can_rename_open_files = true;

/// The files that this process has locked, by descriptor. WebAssembly and some file systems have no other
/// lock.
struct OwnLocks {
    std::mutex mutex;
    std::map<int, std::pair<dev_t, ino_t>> files;
};

/// Never destroyed, since a recorder may be a static object too.
OwnLocks& own_locks() {
    static auto* const locks = new OwnLocks;
    return *locks;
}

int open_descriptor(const std::filesystem::path& path, bool must_be_new) {
    return ::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | (must_be_new ? O_EXCL : 0), 0666);
}

bool read_status(int descriptor, FileStatus& status) {
    return ::fstat(descriptor, &status) == 0;
}

bool take_lock(int descriptor, const std::filesystem::path& path, const FileStatus& status) {
    const std::pair<dev_t, ino_t> file{status.st_dev, status.st_ino};
    OwnLocks& own = own_locks();
    const std::lock_guard guard{own.mutex};
    if (std::any_of(own.files.begin(), own.files.end(),
                    [&file](const auto& each) { return each.second == file; })) {
        return false;
    }
    own.files[descriptor] = file;
#ifndef __EMSCRIPTEN__
    if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return false;
    }
#endif
    // Another writer may have set the file aside since it was opened here.
    FileStatus named{};
    return ::stat(path.c_str(), &named) == 0 && named.st_dev == status.st_dev &&
           named.st_ino == status.st_ino;
}

std::streamsize write_some(int descriptor, const char* bytes, unsigned size) {
    return ::write(descriptor, bytes, size);
}
bool cut_to_nothing(int descriptor) {
    return ::ftruncate(descriptor, 0) == 0;
}
/// Not every file system can.
bool sync_to_disk(int descriptor) {
    return ::fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP || errno == ENOSYS;
}

bool close_descriptor(int descriptor) {
    OwnLocks& own = own_locks();
    const std::lock_guard guard{own.mutex};
    own.files.erase(descriptor);
    return ::close(descriptor) == 0;
}

#endif

} // namespace

std::unique_ptr<LockedFile> LockedFile::open(const std::filesystem::path& path, Opening opening) {
    std::unique_ptr<LockedFile> file{new LockedFile};
    file->descriptor_ = open_descriptor(path, opening == Opening::new_only);
    if (file->descriptor_ < 0 || !file->lock(path)) {
        const int cause = errno;
        file.reset();
        errno = cause;
    }
    return file;
}

LockedFile::~LockedFile() {
    close();
}

bool LockedFile::lock(const std::filesystem::path& path) {
    FileStatus status{};
    if (!read_status(descriptor_, status)) {
        return false;
    }
    is_regular_ = (status.st_mode & S_IFMT) == S_IFREG;
    if (is_regular_ && !take_lock(descriptor_, path, status)) {
        errno = EBUSY;
        return false;
    }
    // Only now can the size no longer change.
    const bool is_known = read_status(descriptor_, status);
    has_contents_ = is_regular_ && status.st_size != 0;
    return is_known;
}

bool LockedFile::make_empty() {
    has_contents_ = has_contents_ && !cut_to_nothing(descriptor_);
    return !has_contents_;
}

bool LockedFile::sync_and_close() {
    return (!is_regular_ || sync_to_disk(descriptor_)) && close();
}

std::error_code LockedFile::rename_and_close(const std::filesystem::path& from,
                                             const std::filesystem::path& to) {
    if constexpr (!can_rename_open_files) {
        close();
    }
    std::error_code failure;
    std::filesystem::rename(from, to, failure);
    close();
    return failure;
}

bool LockedFile::close() {
    return descriptor_ < 0 || close_descriptor(std::exchange(descriptor_, -1));
}

std::streamsize LockedFile::xsputn(const char* bytes, std::streamsize size) {
    constexpr std::streamsize most_at_once = 1 << 20;
    std::streamsize written = 0;
    while (written < size) {
        const std::streamsize more = write_some(
            descriptor_, bytes + written, static_cast<unsigned>(std::min(size - written, most_at_once)));
        if (more == 0 || (more < 0 && errno != EINTR)) {
            break;
        }
        written += std::max<std::streamsize>(more, 0);
    }
    return written;
}

} // namespace lockhit::detail
