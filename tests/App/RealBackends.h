#pragma once

#include "App/TestLayer.h"
#include "Support/CapturedLog.h"

#include <gmock/gmock.h>

namespace Facet::Testing {

inline bool IsNotBuilt(const Error& error) {
    return error.Message.find("left out of this build") != std::string::npos;
}

/// A headless application on each backend that draws. A warning from it fails the test.
class OnRealBackend : public testing::TestWithParam<Backend (*)()> {
protected:
    void SetUp() override {
        Result<Scope<Application>> started = Application::TryCreate(HeadlessOptions(GetParam()()));
        if (!started && IsNotBuilt(started.GetError()))
            GTEST_SKIP() << started.GetError().Message;
        ASSERT_TRUE(started) << started.GetError().Message;
        App = std::move(*started);
    }

    void TearDown() override {
        App.reset();
        EXPECT_THAT(Messages.Take(), testing::IsEmpty());
    }

    CapturedLog Messages;
    Scope<Application> App;
};

#define FACET_RUN_ON_REAL_BACKENDS(Suite)                                                                              \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values(OpenGLBackend, VulkanBackend),                                   \
                             [](const auto& backend) { return backend.index == 0 ? "OpenGL" : "Vulkan"; })

} // namespace Facet::Testing
