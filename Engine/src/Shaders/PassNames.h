#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// What effects and the dialects agree on about passes, and how people name the files of a Shadertoy shader's.
namespace Facet {

/// Defined while a buffer's pass is compiled, which keeps the alpha of its `mainImage`.
inline constexpr std::string_view BufferPassDefine = "FACET_BUFFER_PASS";

/// Defined for every pass of an effect. Without it, comments and macros such as `BACKGROUND` are a shader's own affair.
inline constexpr std::string_view ViewerDefine = "GLSLVIEWER";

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
