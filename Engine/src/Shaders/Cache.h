#pragma once

#include "Shaders/Pipeline.h"

namespace Facet::Glsl {

/// The place on disk for one compiled shader. The cache is only ever a short cut, so its failures pass in silence.
class CacheEntry {
public:
    /// Each of the cache's 16 subfolders is kept to this size, so that a store need not look at the whole cache.
    static constexpr std::uintmax_t SubfolderSize = std::uintmax_t{4} << 20;

    CacheEntry(const ShaderSnapshot& snapshot, std::span<const std::string> movedUniforms);

    std::optional<Product> Load() const;
    void Store(const Product& product) const;

private:
    std::filesystem::path m_Path; ///< Empty if there is no cache.
    std::string m_Key;
};

} // namespace Facet::Glsl
