#pragma once

#include <Facet/Core/Result.h>
#include <Facet/Renderer/Resource.h>

#include <FacetVolk.h>

#include <bit>
#include <iterator>
#include <string_view>
#include <vector>

// Vulkan's structures are meant to be zero wherever a designated initialiser leaves them out.
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#endif

namespace Facet {

/// The functions of one device.
using Vk = VolkDeviceTable;

/// Success, or an error such as "the device is out of memory (while making an image)".
Result<> CheckVulkan(VkResult result, std::string_view activity);

template <class Handle>
NativeHandle ToNative(Handle handle) {
    return std::bit_cast<NativeHandle>(handle);
}

template <class Handle>
Handle FromNative(NativeHandle handle) {
    return std::bit_cast<Handle>(handle);
}

std::uint32_t CountOf(const auto& range) {
    return static_cast<std::uint32_t>(std::size(range));
}

/// What a function that ends in `uint32_t* count, T* items` lists; nothing if it fails.
template <class T>
std::vector<T> Enumerate(auto function, auto... arguments) {
    std::uint32_t count = 0;
    function(arguments..., &count, nullptr);
    std::vector<T> items(count);
    if constexpr (std::is_void_v<decltype(function(arguments..., &count, nullptr))>)
        function(arguments..., &count, items.data());
    else if (function(arguments..., &count, items.data()) < 0)
        count = 0;
    items.resize(count);
    return items;
}

/// Puts `extension` in the chain of `structure`.
void Chain(auto& structure, auto& extension) {
    extension.pNext = const_cast<void*>(structure.pNext);
    structure.pNext = &extension;
}

} // namespace Facet
