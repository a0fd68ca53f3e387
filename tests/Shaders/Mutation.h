#pragma once

#include <string>

// What must hold for any text in any dialect. To try another dialect, give these a valid sample of it.
namespace Facet::Testing {

/// Changes the sample in seeded ways, by bytes and by tokens. Each mutant has to give valid code, or else an error at
/// one of its own lines and in its own names. The file's name may tell its dialect or its stage.
void ExpectMutantsHandled(const std::string& fileName, const std::string& sample, int rounds);

/// Plants an error after each line of the sample in turn, with each kind of line end, and expects the blame there.
/// A declaration has to be allowed between any two lines.
void ExpectEachLineBlamed(const std::string& fileName, const std::string& sample);

} // namespace Facet::Testing
