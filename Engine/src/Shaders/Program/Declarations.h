#pragma once

#include "Shaders/Token.h"

namespace Facet::Glsl {

/// A declaration of variables, a struct or a block; or of members of those. It points into the stage's tokens.
struct Declaration {
    TokenSpan Whole;
    TokenSpan Qualifiers;
    std::string_view TypeName; ///< Empty for a struct with no name.
    TokenSpan Definition;      ///< From `struct`, or a block's name, to the closing brace.
    std::vector<Declaration> Members;
    Tokens Names;

    bool Has(std::string_view qualifier) const { return Contains(Qualifiers, qualifier); }
    bool DefinesStruct() const { return !Definition.empty() && Definition[0] == "struct"; }
    bool IsBlock() const { return !Definition.empty() && !DefinesStruct(); }
};

/// The declarations outside functions, in code that glslang has accepted.
std::vector<Declaration> FindDeclarations(TokenSpan code);

} // namespace Facet::Glsl
