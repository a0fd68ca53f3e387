#pragma once

#include <Facet/Core/FileWatcher.h>
#include <Facet/Core/Files.h>
#include <Facet/Core/Ref.h>
#include <Facet/Core/Result.h>
#include <Facet/Shaders/ShaderLayout.h>
#include <Facet/Shaders/ShaderTraits.h>

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

// GLSL to SPIR-V, GLSL 4.50 and a layout. Needs no GPU, logs nothing, never asserts, and may run on any thread.
namespace Facet {

enum class ShaderStage : std::uint8_t { Vertex, Geometry, Fragment, Compute };

/// GLSL in memory: a text for each stage, or one `Text` with `#type vertex|geometry|fragment|compute` sections.
/// A lone fragment stage gets a vertex stage that matches its inputs.
struct ShaderStrings {
    std::string Name = "shader"; ///< Stands for the file in messages.
    std::string Vertex{};
    std::string Geometry{};
    std::string Fragment{};
    std::string Compute{};
    std::string Text{};
};

/// GLSL in files: one with `#type` sections, or one a stage, which its extension or else its content tells.
struct ShaderFiles {
    template <std::convertible_to<std::filesystem::path> Path>
    ShaderFiles(const Path& path) : Paths{std::filesystem::path(path)} {}
    ShaderFiles(std::initializer_list<std::filesystem::path> paths);
    ShaderFiles(std::vector<std::filesystem::path> paths);

    std::vector<std::filesystem::path> Paths;
};

struct ShaderDefine {
    std::string Name;
    std::string Value = "1";
};

/// GLSL that each stage reads before its own. Including the same file afterwards does nothing.
struct ShaderPrelude {
    std::filesystem::path File;        ///< With a text, only its name in messages.
    std::optional<std::string> Text{}; ///< Stands for the file's contents.
};

struct ShaderOptions {
    std::vector<ShaderDefine> Defines{};
    /// Searched for `#include "..."` after the including file's folder, and for `#include <...>`.
    std::vector<std::filesystem::path> IncludeFolders{};
    /// Reads files and includes in place of the disk. Such files are not watched.
    FileReader Reader{};
    /// Where compiled shaders are kept, by content. By default the user's cache folder; an empty path keeps none.
    std::optional<std::filesystem::path> CacheFolder{};
    std::vector<ShaderPrelude> Preludes{};
};

/// One message about a place in the user's own text.
struct ShaderDiagnostic {
    bool IsError = true;
    std::string File;
    int Line = 0; ///< From 1; zero if no line is to blame.
    std::string Message;
    std::string SourceLine;

    /// `file:line: message`, with the source line under it.
    std::string ToString() const;
};

/// Boolean specialisation constants of the SPIR-V, by id. All are false, which is OpenGL's behaviour, unless set.
enum class SpecializationId : std::uint32_t {
    RemapClipDepth, ///< Maps `gl_Position.z` from -w..w to 0..w, for a device that clips only there.
    FlipPointCoord, ///< Reads `gl_PointCoord.y` as one minus the device's.
};

struct CompiledStage {
    ShaderStage Stage = ShaderStage::Vertex;
    std::vector<std::uint32_t> SpirV; ///< For Vulkan 1.1 or later; the entry point is `main`.
    std::string Glsl;                 ///< The same code as GLSL 4.50 core, with every binding and location given.
};

struct ShaderSnapshot;

struct CompiledShader {
    std::string Name;
    std::vector<CompiledStage> Stages; ///< In pipeline order.
    ShaderLayout Layout;
    ShaderTraits Traits;
    Ref<const ShaderSnapshot> Source; ///< The text as it was read, for CompileVariant.
    FileReader Reader{};              ///< That of the options, for the files that the traits name.
};

/// All that came of compiling.
struct ShaderBuild {
    std::string Name;                          ///< The strings' name, or the files' paths.
    std::optional<CompiledShader> Compiled;    ///< Empty if there was an error.
    std::vector<ShaderDiagnostic> Diagnostics; ///< Errors and warnings.
    bool Unreadable = false;                   ///< A file named by the caller was missing, empty or too large.
    std::vector<FileSnapshot> Files;           ///< Every file read from, or looked for on, the disk.
    std::function<ShaderBuild()> Rebuild;      ///< Reads and compiles again, with the same arguments.

    /// The errors, one after another.
    Error GetError() const;
};

ShaderBuild CompileShader(const ShaderStrings& strings, const ShaderOptions& options = {});
ShaderBuild CompileShader(const ShaderFiles& files, const ShaderOptions& options = {});
/// Keeps `{"a.vert", "a.frag"}` from being read as ShaderStrings.
ShaderBuild CompileShader(std::initializer_list<std::filesystem::path> files, const ShaderOptions& options = {});

/// Compiles `shader` again with the named plain uniforms turned into vertex inputs (InputInfo::FromUniform), handed
/// flat to the later stages that read them; a bool arrives as a uint. Everything else in the layout keeps its place.
/// A uniform that cannot move (an array, a member of a struct or block, no location left) stays where it is.
Result<CompiledShader> CompileVariant(const CompiledShader& shader, std::span<const std::string> uniforms);

} // namespace Facet
