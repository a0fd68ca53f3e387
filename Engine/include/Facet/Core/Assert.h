#pragma once

#include <string_view>

namespace Facet {

#ifdef FACET_DIST
inline constexpr bool IsDistBuild = true;
#else
/// Whether this is the build for players, which has no asserts.
inline constexpr bool IsDistBuild = false;
#endif

/// A failed FACET_ASSERT. The views are valid only during the handler's call.
struct AssertFailure {
    std::string_view Condition;
    std::string_view Message;
    std::string_view File;
    int Line = 0;
};

/// Called after a failed assert has been logged. If it returns, the program goes on as it would in Dist.
using AssertHandler = void (*)(const AssertFailure&);

/// Returns the previous handler. Null stands for the default, which aborts. Any thread.
AssertHandler SetAssertHandler(AssertHandler handler);

/// Logs the failure and calls the handler; FACET_ASSERT is the way to call it.
void ReportAssertFailure(const AssertFailure& failure);

/// Logs the message and ends the program, in every build.
[[noreturn]] void Abort(std::string_view message);

} // namespace Facet

/// Logs and aborts when `condition` is false. In Dist, neither argument is evaluated.
#define FACET_ASSERT(condition, message)                                                                               \
    ((::Facet::IsDistBuild || (condition))                                                                             \
         ? void()                                                                                                      \
         : ::Facet::ReportAssertFailure({#condition, (message), __FILE__, __LINE__}))
