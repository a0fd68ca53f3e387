#include "Assets/Text/FontFace.h"

#include <cstdint>

namespace Facet {
namespace {

// Eight bytes a number, the first one highest. A string would be too long for MSVC, and single bytes compile slowly.
constexpr std::uint64_t Words[] = {
#include "Embedded/Font.inc"
};

std::string Unpack() {
    std::string file(sizeof Words, '\0');
    for (std::size_t index = 0; index < file.size(); ++index)
        file[index] = static_cast<char>(Words[index / 8] >> (56 - index % 8 * 8));
    return file;
}

} // namespace

const Ref<FontFace>& FontFace::GetBuiltIn() {
    static const Ref<FontFace> face = *TryCreate(Unpack(), "built-in font", {});
    return face;
}

} // namespace Facet
