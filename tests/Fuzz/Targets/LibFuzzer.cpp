#include "Fuzz/Target.h"

#include <gtest/gtest.h>

#include <cstdlib>

/// libFuzzer's way in, for the target that FACET_FUZZ names. A failed expectation ends the program.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace Facet::Testing;
    static const FuzzTarget& target = []() -> const FuzzTarget& {
        GTEST_FLAG_SET(throw_on_failure, true);
        const char* const name = std::getenv("FACET_FUZZ");
        if (!name || !GetFuzzTargets().contains(name))
            Facet::Abort("Set FACET_FUZZ to the name of a target: see docs/Testing.md.");
        return GetFuzzTargets().at(name);
    }();
    static_cast<void>(target.Decode({"input", {bytes, size}}));
    return 0;
}
