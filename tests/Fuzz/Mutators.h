#pragma once

#include <random>
#include <string>

// Each makes one seeded change to a text that is not empty.
namespace Facet::Testing {

/// Drops, repeats, swaps or adds a word, a number or a symbol.
std::string MutateTokens(const std::string& text, std::mt19937& random);

/// Cuts it off, or drops, repeats or changes a few bytes.
std::string MutateBytes(std::string text, std::mt19937& random);

} // namespace Facet::Testing
