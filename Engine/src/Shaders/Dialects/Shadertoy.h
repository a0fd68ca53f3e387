#pragma once

#include "Shaders/Dialects/Dialects.h"
#include "Shaders/Source/Outline.h"

#include <array>

// The parts of the Shadertoy dialect.
namespace Facet::Glsl::Shadertoy {

/// The site has four; the extension for Visual Studio Code has ten.
constexpr std::size_t ChannelCount = 10;

/// N, if the word is `iChannelN`.
std::optional<std::uint32_t> FindChannel(std::string_view word);

/// What the code does with a channel. The site keeps a channel's kind outside the text, so a pasted shader has lost it.
struct ChannelUse {
    bool IsMentioned = false;
    TextureType Type = TextureType::Texture2D;
    TextureSource Likely = TextureSource::Given; ///< Or Keyboard, or Noise.
    bool NamesKeys = false;                      ///< Then the keyboard is more than likely.
};

std::array<ChannelUse, ChannelCount> InferChannels(TokenSpan code, std::span<const DeclaredName> names);

/// What `#iChannelN` lines say of a channel.
struct ChannelLines {
    bool HasSource = false;
    std::optional<TextureType> Type;
    TextureHint Hint;
};

/// What all of a stage's host lines say.
struct HostSettings {
    std::array<ChannelLines, ChannelCount> Channels;
    Tokens Uniforms; ///< Declarations, from `#iUniform`.
    bool HasKeyboard = false;
};

/// Also adds the hints of `#iUniform` lines to the traits.
HostSettings ReadHostLines(std::span<const TokenSpan> lines, Reading& reading);

} // namespace Facet::Glsl::Shadertoy
