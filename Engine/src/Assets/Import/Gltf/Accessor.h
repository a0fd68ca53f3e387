#pragma once

#include "Assets/Import/Gltf/TinyGltf.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace Facet::Gltf {

class Document;

/// Which elements of an accessor to read, in rising order. Empty stands for all.
using Picks = std::span<const std::uint32_t>;

/// Typed elements in memory, every one of which is known to be in range.
struct Accessor {
    struct Substitutes {
        std::vector<std::uint32_t> Places{}; ///< Rising.
        const char* Values = nullptr;
    };

    std::size_t Count = 0;
    std::size_t Width = 1; ///< Components in an element.
    int ComponentType = 0;
    bool IsNormalized = false;
    const char* Data = nullptr; ///< Without any, the elements are zero.
    std::size_t Stride = 0;
    Substitutes Sparse{};

    static Accessor Open(Document& document, const tinygltf::Accessor& source);

    std::size_t CountOf(Picks picks) const { return picks.empty() ? Count : picks.size(); }

    /// Writes `Width` numbers for each element, `step` numbers apart.
    void Read(Picks picks, float* numbers, std::size_t step) const;

    /// The same for indices and joints, which must be unsigned integers.
    void Read(Picks picks, std::uint32_t* numbers, std::size_t step) const;
};

} // namespace Facet::Gltf
