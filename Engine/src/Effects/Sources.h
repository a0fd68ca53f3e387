#pragma once

#include <Facet/Effects/Effect.h>

namespace Facet {

struct PassSource {
    std::string Name;
    std::vector<std::filesystem::path> Files{};
    ShaderStrings Strings{}; ///< In place of files.
};

/// The texts of an effect, before any is compiled.
struct EffectSources {
    std::string Name{};
    std::optional<ShaderPrelude> Common{};
    std::vector<PassSource> Buffers{}; ///< In order.
    PassSource Image{"Image"};
    std::vector<FileSnapshot> Watched{};         ///< What would change this answer.
    std::vector<ShaderDiagnostic> Diagnostics{}; ///< With an error, the rest means nothing.
};

/// With a reader, no folder can be listed, so the files have to name every pass.
EffectSources FindSources(const ShaderFiles& files, const FileReader& reader);
EffectSources FindSources(const EffectStrings& strings);

} // namespace Facet
