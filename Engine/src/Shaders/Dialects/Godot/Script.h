#pragma once

#include "Shaders/Token.h"

#include <Facet/Shaders/ShaderTraits.h>

#include <set>

// Godot's shading language is GLSL with a few declarations of its own, and with entry points that an engine calls.
// This turns the declarations into GLSL. The engine's side is GLSL too, in shaders/facet/godot.
namespace Facet::Glsl {
class SourceSet;
}

namespace Facet::Glsl::Godot {

using NameSet = std::set<std::string_view>;

/// The type of TEXTURE, which is no sampler since a host may keep the picture in an atlas. Messages call it one.
constexpr std::string_view ImageType = "facet_asImage_sampler2D";

/// One thing at the top level of a file, as GLSL.
struct Part {
    Tokens Code;
    std::string_view Function{}; ///< Its name, if it is one.
    std::size_t Parameters = 0;  ///< The place of a function's opening bracket.
};

struct Varying {
    Token Name;
    std::string_view Type;
    Tokens Sizes; ///< With their brackets.
    bool Flat = false;
};

struct Script {
    Token Type; ///< What follows `shader_type`.
    Tokens Modes;
    std::vector<Part> Parts;
    std::vector<Varying> Varyings; ///< Each also has a part, which declares it as an ordinary variable.
    std::vector<UniformHint> Uniforms;
    std::vector<TextureHint> Textures;
    NameSet Variables; ///< Those at the top level.
    NameSet Functions;
    NameSet Structs;
    bool HasGodot3Hints = false;
};

/// Reads preprocessed code. What is only wrong as GLSL is kept, for glslang to explain.
Script Parse(TokenSpan code, SourceSet& sources);

/// Adds a statement that starts with `uniform` and has lost its semicolon.
void AddUniform(TokenSpan statement, UniformHint hint, Script& script, TextPool& pool);

/// A variable's declaration, from its precision to its sizes: `highp float[2] name`.
struct Declarator {
    Token Type;
    Token Name;
    Tokens Sizes;
    std::size_t Length = 0; ///< In tokens.
};
Declarator ReadDeclarator(TokenSpan tokens, Origin where);

/// GLSL of ours, which is blamed on a line of the user's.
Tokens Write(std::string text, Origin where, TextPool& pool);

/// Which entry points a stage runs.
struct Selection {
    std::vector<std::string_view> Entries;
    bool KeepsUncalled = false; ///< One stage does, so that their errors are reported.
};

/// The parts that belong in a stage. `images` are the variables of ImageType: a function that is given one gets an
/// overload for it.
Tokens SelectCode(const Script& script, const Selection& selection, const NameSet& images);

/// Whether Godot runs the function of this name, in this type of shader.
bool IsEntryPoint(std::string_view name, const Script& script);

/// Renames what the user declared, so that it meets nothing of GLSL's or the host's, and respells numbers. Returns
/// the built-in variables and the wrapped functions that the code mentions.
NameSet TranslateWords(Tokens& code, const Script& script, TextPool& pool);

} // namespace Facet::Glsl::Godot
