#pragma once

#include "Shaders/Token.h"

#include <optional>

namespace Facet::Glsl {

/// The value of an integer literal, if the token is one.
std::optional<std::uint32_t> ParseInteger(const Token& token);

/// The truth of an `#if` expression whose macros are expanded. Names that are left count as zero.
bool EvaluateCondition(TokenSpan expression, Origin where);

/// The value of such an expression, if it is one.
std::optional<std::int32_t> EvaluateInteger(TokenSpan expression);

} // namespace Facet::Glsl
