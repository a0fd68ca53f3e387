#pragma once

#include <Facet/Shaders/ShaderCompiler.h>

#include <gmock/gmock.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace Facet::Testing {

/// Options that keep a test away from the user's cache.
ShaderOptions Uncached();

/// A text with a trivial vertex stage, and these lines after `out vec4 o_Color;`. They start on line 5.
std::string WithFragment(std::string_view lines);

std::string Join(const std::vector<std::string>& lines, std::string_view lineEnd = "\n");

ShaderBuild Build(const std::string& text, const ShaderOptions& options = Uncached());

/// Expects valid SPIR-V for Vulkan 1.1, and GLSL that compiles and links.
void ExpectValid(const CompiledShader& shader);

/// Builds a shader and expects it valid. If it does not compile, the test ends.
CompiledShader CompileValid(const std::string& text, const ShaderOptions& options = Uncached());

/// Expects one error, on that line, that contains `words`.
void ExpectError(const ShaderBuild& build, int line, const std::string& words);

std::string Disassemble(const CompiledStage& stage);

/// If nothing has the name, the test ends.
template <class Info>
Info Named(const std::vector<Info>& infos, const std::string& name) {
    const auto found = std::ranges::find(infos, name, &Info::Name);
    if (found == infos.end())
        throw std::runtime_error("Nothing is named " + name);
    return *found;
}

template <class Info>
std::vector<std::string> Names(const std::vector<Info>& infos) {
    std::vector<std::string> names(infos.size());
    std::ranges::transform(infos, names.begin(), &Info::Name);
    return names;
}

template <class T>
T GetDefault(const ShaderLayout& layout, const std::string& name, std::uint32_t extraOffset = 0) {
    const UniformInfo uniform = Named(layout.Uniforms, name);
    T value{};
    std::memcpy(&value, &layout.Blocks[uniform.Block].Defaults.at(uniform.Offset + extraOffset), sizeof value);
    return value;
}

} // namespace Facet::Testing
