#pragma once

#include <Facet/Core/Sampler.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// What a shader's dialect says beyond its code. Names are the user's own, as in the layout.
namespace Facet {

/// The tool that a shader was written for. Versions of GLSL, and names that any file may use, are all `Glsl`.
enum class ShaderDialect : std::uint8_t { Glsl, Shadertoy, Processing, Jitter, GodotCanvas, GodotParticles };

/// How an editor should show a uniform. Its default value is in the layout.
struct UniformHint {
    struct Range {
        float Lowest = 0.0f;
        float Highest = 1.0f;
        float Step = 0.0f; ///< Zero for none.

        bool operator==(const Range&) const = default;
    };
    struct Choice {
        std::string Label;
        int Value = 0;

        bool operator==(const Choice&) const = default;
    };

    std::string Name;
    std::string Description{};
    std::string Group{};
    std::optional<Range> Limits{};
    std::vector<Choice> Choices{};
    bool IsColor = false;

    bool operator==(const UniformHint&) const = default;
};

/// What a sampler expects to read.
enum class TextureSource : std::uint8_t {
    Given,         ///< A texture of the game's, or `TextureHint::File`.
    Screen,        ///< What was drawn before this.
    PreviousFrame, ///< What this shader drew last time.
    Keyboard,
    Noise,
    Pass, ///< Another pass of the effect: the one named `TextureHint::Pass`, or else the shader in `TextureHint::File`.
};

/// What a sampler reads while it has no texture.
enum class TextureFallback : std::uint8_t { White, Black, Transparent, FlatNormal };

/// A material follows its File, Sampling and Fallback, where the game has set no texture or no sampling.
struct TextureHint {
    std::string Name;
    TextureSource Source = TextureSource::Given;
    std::optional<std::uint32_t> Input{}; ///< Its number among the shader's texture inputs.
    std::filesystem::path File{};         ///< Joined to the shader's folder.
    std::optional<Sampler> Sampling{};
    std::optional<TextureFallback> Fallback{}; ///< With one, a missing texture is no misuse.
    std::optional<bool> Mipmaps{};             ///< Whether it reads smaller levels, if the shader says.
    std::string Pass{};

    bool operator==(const TextureHint&) const = default;
};

/// A further pass in the same file: compiled with `Define`, it draws to the buffer that the sampler `Texture` reads.
struct PassHint {
    std::string Define;
    std::string Texture;
    int Width = 0; ///< With the height, a fixed size in pixels; zero for `Scale` times the target's.
    int Height = 0;
    float Scale = 1.0f;

    bool operator==(const PassHint&) const = default;
};

/// How a shader asks for its output to join the target.
enum class ShaderBlend : std::uint8_t { Opaque, Mix, Add, Subtract, Multiply, Premultiplied };

struct ShaderTraits {
    ShaderDialect Dialect = ShaderDialect::Glsl;
    std::vector<UniformHint> Uniforms{};
    std::vector<TextureHint> Textures{};
    std::optional<ShaderBlend> Blend{}; ///< A material follows it until the game gives a RenderState.
    std::vector<PassHint> Passes{};     ///< In the order in which they run.

    bool operator==(const ShaderTraits&) const = default;
};

struct ShaderLayout;

/// The samplers, as a material names them, by the number of the texture that each takes; a gap is empty. The number
/// is TextureHint::Input, or that in `u_texN`, `iChannelN` or `layout(binding = N)`, or 0 for `TEXTURE`. The other 2D
/// samplers of floats that expect a given texture fill the gaps, in order of declaration.
std::vector<std::string> ListTextureInputs(const ShaderLayout& layout, const ShaderTraits& traits);

} // namespace Facet
