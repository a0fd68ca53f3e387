#pragma once

#include "Shaders/Token.h"

namespace Facet::Glsl {

/// Disguises the user's names that are keywords in GLSL 4.50. How a word is used tells, whatever the version says.
void DisguiseKeywords(Tokens& code, TextPool& pool);

/// Disguises the user's functions that would clash with built-in ones.
void DisguiseFunctions(Tokens& code, TextPool& pool);

/// Disguises the variables that share their name with a function that is called, as GLSL 1.10 allows. A uniform would
/// even hide it from the code above, once in a block.
void DisguiseVariables(Tokens& code, TextPool& pool);

} // namespace Facet::Glsl
