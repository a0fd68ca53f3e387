#include "Core/Hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace Facet {

std::uint64_t HashContent(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::array<std::uint64_t, 2> HashContentWide(std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return {hash.high64, hash.low64};
}

} // namespace Facet
