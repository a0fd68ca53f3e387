#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// How people name the passes of a Shadertoy shader when they save them.
namespace Facet {

/// Defined while a buffer's pass is compiled, which keeps the alpha of its `mainImage`.
inline constexpr std::string_view BufferPassDefine = "FACET_BUFFER_PASS";

enum class PassRole : std::uint8_t { BufferA, BufferB, BufferC, BufferD, Image, Common, Sound, CubeA };

inline bool IsBuffer(PassRole role) {
    return role <= PassRole::BufferD;
}

/// As the site spells it.
std::string_view GetPassName(PassRole role);

struct PassFile {
    PassRole Role;
    std::string Project; ///< What comes before the role, in lower case: `sea` in `Sea.bufA`.
};

/// From a file's name without its extension: `Buffer A`, `buffer-a`, `BufA`, `Sea_Image`, `Sea.img`...
std::optional<PassFile> FindPassInName(std::string_view stem);

/// Whether the extension is one that fragment shaders are saved with.
bool HasShaderExtension(const std::filesystem::path& file);

} // namespace Facet
