#include <Facet/Renderer/Camera.h>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <cmath>

namespace Facet {
namespace {

constexpr glm::vec2 Viewport(800.0f, 400.0f);

testing::AssertionResult IsNear(glm::vec3 actual, glm::vec3 expected) {
    return testing::AssertionResult(glm::distance(actual, expected) < 1e-3f)
           << actual.x << ", " << actual.y << ", " << actual.z;
}

TEST(Camera, PerspectiveFollowsOpenGL) {
    const PerspectiveCamera camera{.Position = {0, 0, 5}, .FovDegrees = 90.0f, .Near = 1.0f, .Far = 9.0f};
    EXPECT_TRUE(IsNear(WorldToScreen(camera, {2, 1, 4}, Viewport), {800, 400, 0}));
    EXPECT_TRUE(IsNear(WorldToScreen(camera, {-18, 0, -4}, Viewport), {0, 200, 1}));
    EXPECT_TRUE(IsNear(ScreenToWorld(camera, {400, 0}, Viewport, 0.75f), {0, -3, 2}));

    const Ray ray = ScreenToRay(camera, {400, 400}, Viewport);
    EXPECT_TRUE(IsNear(ray.Origin, {0, 1, 4}));
    EXPECT_TRUE(IsNear(ray.Direction, glm::vec3(0, 1, -1) / std::sqrt(2.0f)));
}

TEST(Camera, OrthographicMovesAndTurnsAnticlockwise) {
    const OrthographicCamera camera{.Position = {10, 20}, .Height = 4.0f, .RotationDegrees = 90.0f};
    EXPECT_TRUE(IsNear(ScreenToWorld(camera, {800, 200}, Viewport), {10, 24, 0}));
    EXPECT_TRUE(IsNear(WorldToScreen(camera, {8, 20, 1}, Viewport), {400, 400, 0}));
    EXPECT_TRUE(IsNear(ScreenToRay(camera, {3, 4}, Viewport).Direction, {0, 0, -1}));
}

TEST(Camera, RaysWorkWithoutAFarPlane) {
    const CameraMatrices camera{.Projection = glm::infinitePerspective(1.0f, 2.0f, 0.1f)};
    EXPECT_TRUE(IsNear(ScreenToRay(camera, Viewport / 2.0f, Viewport).Direction, {0, 0, -1}));
}

TEST(Camera, StaysFiniteWhenDegenerate) {
    const Camera cameras[] = {PerspectiveCamera{.Position = {0, 5, 0}}, PerspectiveCamera{.Position = {0, -5, 0}},
                              PerspectiveCamera{.Position = {0, 0, 0}}, PerspectiveCamera{.Up = {0, 0, 1}},
                              PerspectiveCamera{.Up = {0, 0, 0}},       OrthographicCamera{}};
    for (const Camera& camera : cameras) {
        for (const glm::vec2 viewport : {glm::vec2(0, 0), glm::vec2(5, 0), glm::vec2(0, 5), Viewport})
            EXPECT_NEAR(glm::length(ScreenToRay(camera, {0, 0}, viewport).Direction), 1.0f, 1e-5f);
    }
    EXPECT_GT(WorldToScreen(cameras[0], {0, 0, -1}, Viewport).y, 200.0f);
}

} // namespace
} // namespace Facet
