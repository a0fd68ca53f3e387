#include <Facet/Core/Assert.h>

#include "Core/Format.h"

#include <Facet/Core/Log.h>

#include <atomic>
#include <cstdlib>

namespace Facet {
namespace {

std::atomic<AssertHandler> s_Handler = nullptr;

} // namespace

AssertHandler SetAssertHandler(AssertHandler handler) {
    return s_Handler.exchange(handler);
}

void ReportAssertFailure(const AssertFailure& failure) {
    Log::Write(Log::Level::Critical, fmt::format("Assertion failed: {} ({}, at {}:{})", failure.Message,
                                                 failure.Condition, failure.File, failure.Line));
    const AssertHandler handler = s_Handler;
    if (!handler)
        std::abort();
    handler(failure);
}

void Abort(std::string_view message) {
    Log::Write(Log::Level::Critical, message);
    std::abort();
}

} // namespace Facet
