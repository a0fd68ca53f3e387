#include "App/RealBackends.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace Facet::Testing {
namespace {

int s_HostErrors = 0;

void CountHostError(int /*code*/, const char* /*description*/) {
    ++s_HostErrors;
}

/// The test is a host that uses GLFW itself.
class DesktopWindow : public testing::TestWithParam<Backend (*)()> {
protected:
    void SetUp() override {
        if (!glfwInit())
            GTEST_SKIP() << "There is no display";
        glfwSetErrorCallback(CountHostError);
        s_HostErrors = 0;
    }

    void TearDown() override {
        glfwSetErrorCallback(nullptr);
        glfwTerminate();
    }

    static Result<Scope<Application>> Open(Color color) {
        Result<Scope<Application>> app = Application::TryCreate(
            {.Backend = GetParam()(), .Size = {64, 48}, .SizeInPixels = true, .Validation = true});
        if (app) {
            (*app)->PushLayer<TestLayer>().Render = [=](Renderer& renderer) {
                renderer.BeginPass({.Clear = color}).End();
            };
        }
        return app;
    }
};
FACET_RUN_ON_REAL_BACKENDS(DesktopWindow);

TEST_P(DesktopWindow, TwoAtOnceLeaveTheHostsGlfwAlone) {
    CapturedLog log;
    for (int round = 0; round < 2; ++round) {
        const Result<Scope<Application>> red = Open(Color::Red);
        if (!red && IsNotBuilt(red.GetError()))
            GTEST_SKIP() << red.GetError().Message;
        const Result<Scope<Application>> green = Open(Color::Green);
        ASSERT_TRUE(red && green) << red.GetError().Message << green.GetError().Message;
        for (int frame = 0; frame < 3; ++frame)
            ASSERT_TRUE((*red)->Step() && (*green)->Step());
        EXPECT_EQ((*red)->GetRenderer().GetScreen()->ReadColor().GetPixel(5, 5), glm::vec4(Color::Red));
        EXPECT_EQ((*green)->GetRenderer().GetScreen()->ReadColor().GetPixel(5, 5), glm::vec4(Color::Green));
    }
    EXPECT_THAT(TryCreateDesktopWindow({.Size = {70000, 1}}).GetError().Message, testing::HasSubstr("70000x1"));

    GLFWwindow* const own = glfwCreateWindow(16, 16, "The host's", nullptr, nullptr);
    ASSERT_TRUE(own);
    EXPECT_EQ(glfwGetWindowAttrib(own, GLFW_CLIENT_API), GLFW_OPENGL_API);
    EXPECT_NE(glfwGetWindowAttrib(own, GLFW_OPENGL_PROFILE), GLFW_OPENGL_CORE_PROFILE);
    EXPECT_EQ(glfwSetErrorCallback(nullptr), &CountHostError);
    EXPECT_EQ(s_HostErrors, 0);
    EXPECT_THAT(log.Take(), testing::IsEmpty());
}

TEST_P(DesktopWindow, OpensBesideAHeadlessApplication) {
    const Result<Scope<Application>> headless = Application::TryCreate(HeadlessOptions(GetParam()()));
    if (!headless && IsNotBuilt(headless.GetError()))
        GTEST_SKIP() << headless.GetError().Message;
    const Result<Scope<Application>> red = Open(Color::Red);
    ASSERT_TRUE(headless && red) << headless.GetError().Message << red.GetError().Message;
    ASSERT_TRUE((*red)->Step() && (*headless)->Step());
    EXPECT_EQ((*red)->GetRenderer().GetScreen()->ReadColor().GetPixel(5, 5), glm::vec4(Color::Red));
    EXPECT_EQ((*headless)->GetRenderer().GetScreen()->ReadColor().GetPixel(5, 5), glm::vec4(Color::Black));
}

} // namespace
} // namespace Facet::Testing
