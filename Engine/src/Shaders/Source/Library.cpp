#include "Shaders/Source/Library.h"

namespace Facet::Glsl {
namespace {

struct LibraryFile {
    std::string_view Name;
    std::string_view Text;
};

constexpr LibraryFile Files[] = {
#include "Embedded/Library.inc"
};

} // namespace

std::optional<std::string_view> FindLibraryFile(std::string_view name) {
    for (const LibraryFile& file : Files)
        if (file.Name == name)
            return file.Text;
    return std::nullopt;
}

} // namespace Facet::Glsl
