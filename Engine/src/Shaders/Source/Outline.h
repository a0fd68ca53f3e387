#pragma once

#include "Shaders/Token.h"

// What a stage declares, read from tokens that glslang has not seen yet. Any text is safe: what makes no sense is
// passed over, for glslang to report.
namespace Facet::Glsl {

enum class NameKind : std::uint8_t {
    Global, ///< Also a member of a block that has no instance name.
    Local,
    Parameter,
    Member,
    Function,
    Struct,
};

/// One name in a declaration. The spans point into the code; in `const float[2] a[3] = x, b;`, for `a`:
struct DeclaredName {
    NameKind Kind = NameKind::Global;
    TokenSpan Qualifiers;   ///< `const`
    TokenSpan Type;         ///< `float[2]`; empty for a struct itself, and for variables of a struct with no name.
    TokenSpan Declarator;   ///< `a[3] = x`; of a function or struct, from its name to its last bracket.
    TokenSpan Sizes{};      ///< `[3]`
    TokenSpan Value{};      ///< `x`; of a function or struct, its body with the braces. May be empty.
    TokenSpan Parameters{}; ///< Of a function, without the brackets.

    const Token& GetName() const { return Declarator.front(); }
    std::string_view GetTypeName() const { return Peek(Type, 0).Text; }
    bool Has(std::string_view qualifier) const { return Contains(Qualifiers, qualifier); }
    bool IsArray() const { return Type.size() > 1 || !Sizes.empty(); }
    bool IsVariable() const { return Kind != NameKind::Function && Kind != NameKind::Struct; }
};

/// Every name that the code declares, in order: a function is followed by its parameters and then its locals.
std::vector<DeclaredName> FindNames(TokenSpan code);

/// The first of that kind and name, if any.
const DeclaredName* FindName(std::span<const DeclaredName> names, NameKind kind, std::string_view name);

/// The type of each of a function's parameters, without array sizes.
std::vector<std::string_view> GetParameterTypes(const DeclaredName& function);

/// The arguments of the call, or the parameters of the function, whose name is at `index`.
std::vector<TokenSpan> GetArguments(TokenSpan code, std::size_t index);

bool IsQualifier(const Token& token);

/// A scalar, vector or matrix type.
bool IsBasicType(std::string_view word);

/// A sampler or image type.
bool IsTextureType(std::string_view word);

} // namespace Facet::Glsl
