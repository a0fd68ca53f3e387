#pragma once

#include "Shaders/Source/Outline.h"

#include <unordered_map>

namespace Facet::Glsl {

/// The declarations that a host puts in front of a shader: variables, structs and functions, with no directives or
/// blocks. It never changes, so a dialect keeps one in a static variable:
///
///     static const Prelude prelude("uniform float iTime; float Beat() { return fract(iTime); }");
///     prelude.AddTo(stage.Code);
class Prelude {
public:
    explicit Prelude(std::string text);
    Prelude(const Prelude&) = delete;
    Prelude& operator=(const Prelude&) = delete;

    /// Puts in front of `code` what it uses and does not declare itself, and what that uses in turn. A function gives
    /// way only to one with the same parameters. Each is blamed on the line that first needs it, and the new tokens
    /// point into the prelude. Returns the names that were added.
    std::vector<std::string_view> AddTo(Tokens& code) const;

    bool Declares(std::string_view name) const { return m_Places.contains(name); }

private:
    TextPool m_Pool;
    Tokens m_Tokens;
    std::vector<DeclaredName> m_Entries;
    std::unordered_map<std::string_view, std::vector<std::size_t>> m_Places;
};

} // namespace Facet::Glsl
