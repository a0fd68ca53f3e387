#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

namespace Facet {

/// Plain data as an argument: the bytes of an array, a vector, a span or one struct.
class ByteView : public std::span<const std::byte> {
public:
    ByteView() = default;
    /// `count` is in bytes.
    ByteView(const void* bytes, std::size_t count) : span(static_cast<const std::byte*>(bytes), count) {}

    template <class Range>
        requires requires(const Range& range) { std::span(range); }
    ByteView(const Range& range) : span(std::as_bytes(std::span(range))) {
        static_assert(std::is_trivially_copyable_v<typename decltype(std::span(range))::value_type>);
    }

    template <class Struct>
        requires(std::is_class_v<Struct> && std::is_trivially_copyable_v<Struct> &&
                 !requires(const Struct& range) { std::span(range); })
    ByteView(const Struct& value) : ByteView(&value, sizeof value) {}
};

} // namespace Facet
