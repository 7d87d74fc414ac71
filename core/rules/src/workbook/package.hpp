#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct zip;

// The zip of XML parts that an .xlsx file is. All of it throws an `Error` that gives the cause alone.
namespace lockhit::detail::loading {

inline constexpr std::size_t max_unpacked_bytes = std::size_t{128} << 20;

/// An XML element as it opens. Names have no namespace prefix.
struct XmlTag {
    std::string_view name;
    std::string_view parent;
    const char** attributes;

    /// An attribute's value, which is empty if there is none.
    std::string_view operator[](std::string_view attribute) const;
};

class Package {
public:
    using OnOpen = std::function<void(const XmlTag&)>;
    /// It is given the element's name and parent, and the text since the last element opened.
    using OnClose = std::function<void(const XmlTag&, std::string_view)>;

    /// The bytes must outlive it.
    explicit Package(std::string_view bytes);

    /// Streams one part, so that memory does not grow with its size.
    void read(const std::string& path, const OnOpen& on_open, const OnClose& on_close = {});
    /// Counts bytes against `max_unpacked_bytes`.
    void spend(std::size_t bytes);

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::size_t unpacked_ = 0;
};

[[noreturn]] void refuse_damaged(std::string_view cause);

} // namespace lockhit::detail::loading
