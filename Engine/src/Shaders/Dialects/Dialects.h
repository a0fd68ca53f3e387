#pragma once

#include "Shaders/Source/Preprocessor.h"

// The dialects of other tools. Each turns its files into GLSL, which then goes the way of any other.
namespace Facet::Glsl {

/// What a dialect reads from, and where it says what GLSL cannot.
struct Reading {
    SourceSet& Sources;
    const ShaderOptions& Options;
    ShaderTraits& Traits;
    std::vector<Message> Warnings{};
};

// These files hold a whole program in a format of their own. A reader returns nothing for any other file.

std::vector<StageSource> ReadJitter(std::uint32_t file, Reading& reading);
std::vector<StageSource> ReadGodot(std::uint32_t file, Reading& reading);

/// The options, with the macros that the site defines if the file is one of Shadertoy's.
ShaderOptions AddShadertoyMacros(TokenSpan file, ShaderOptions options);

// These are GLSL that counts on its host for some declarations. Each leaves any other program as it is.

void CompleteGlslViewer(std::vector<StageSource>& stages, Reading& reading);
void CompleteShadertoy(std::vector<StageSource>& stages, Reading& reading);
void CompleteProcessing(std::vector<StageSource>& stages, Reading& reading);

} // namespace Facet::Glsl
