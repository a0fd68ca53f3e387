#include "Support/CapturedLog.h"
#include "Support/Heap.h"

#include <Facet/Assets/Model.h>
#include <Facet/Assets/Pose.h>
#include <Facet/Core/Assert.h>

#include <glm/gtc/quaternion.hpp>
#include <gmock/gmock.h>

namespace Facet {
namespace {

using Property = AnimationTrack::Property;
using Interpolation = AnimationTrack::Interpolation;

MATCHER_P(IsNear, expected, "") {
    *result_listener << "which is " << arg.x << ", " << arg.y << ", " << arg.z;
    return glm::distance(glm::vec3(arg), expected) < 1e-5f;
}

/// A root, and a hand one unit along X that holds a point with one morph target.
Model MakeArm() {
    const MeshData point{.Positions = {{0, 0, 1}}, .MorphTargets = {{.Positions = {{0, 0, 2}}}}, .Indices = {0}};
    return {.Nodes = {{.Name = "root"},
                      {.Name = "hand", .Parent = 0, .Transform = {{1, 0, 0}}, .Mesh = 0, .MorphWeights = {0.5f}}},
            .Meshes = {{.Parts = {{point}}}}};
}

Animation Slide(Interpolation between, std::vector<float> values) {
    return {"slide", 3.0f, {{0, Property::Translation, between, {1, 3}, std::move(values)}}};
}

/// About Z, from none to `degrees` in a second.
Animation Turn(float degrees, float sign = 1.0f) {
    const float half = glm::radians(degrees) / 2;
    const std::vector<float> keys{0, 0, 0, 1, 0, 0, sign * std::sin(half), sign * std::cos(half)};
    return {"turn", 1.0f, {{0, Property::Rotation, Interpolation::Linear, {0, 1}, keys}}};
}

glm::vec3 GetHand(const Pose& pose) {
    return pose.GetWorldMatrices()[1][3];
}

glm::vec3 SampleHand(const AnimationMoment& moment) {
    Pose pose(MakeArm());
    pose.Sample(moment);
    return GetHand(pose);
}

glm::vec3 AtAngle(float degrees) {
    return {std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)), 0};
}

TEST(Pose, InterpolatesInThreeWays) {
    EXPECT_THAT(SampleHand({Slide(Interpolation::Step, {0, 2, 0, 0, 6, 0}), 2.9}), IsNear(glm::vec3(1, 2, 0)));
    EXPECT_THAT(SampleHand({Slide(Interpolation::Linear, {0, 2, 0, 0, 6, 0}), 1.5}), IsNear(glm::vec3(1, 3, 0)));
    // A cubic is its own spline: y = t^3, with slopes of 3 and 27.
    const Animation cubic = Slide(Interpolation::CubicSpline, {9, 9, 9, 0, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 9, 9, 9});
    EXPECT_THAT(SampleHand({cubic, 1.5}), IsNear(glm::vec3(1, 3.375f, 0)));
    EXPECT_THAT(SampleHand({cubic, 0.5}), IsNear(glm::vec3(1, 1, 0)));
}

TEST(Pose, TurnsAtASteadyRateAndTheShorterWay) {
    for (const float degrees : {0.0f, 5.0f, 6.0f, 160.0f}) {
        for (const float sign : {1.0f, -1.0f})
            EXPECT_THAT(SampleHand({Turn(degrees, sign), 0.25}), IsNear(AtAngle(degrees / 4)));
    }
}

TEST(Pose, LoopsOrHoldsItsEndsEvenAfterAWeek) {
    const Animation slide = Slide(Interpolation::Linear, {0, 2, 0, 0, 6, 0});
    EXPECT_THAT(SampleHand({slide, 604'800 + 1.001}), IsNear(glm::vec3(1, 2.002f, 0)));
    EXPECT_THAT(SampleHand({slide, -1.0}), IsNear(glm::vec3(1, 4, 0)));
    EXPECT_THAT(SampleHand({slide, 4.0, Playback::Clamp}), IsNear(glm::vec3(1, 6, 0)));
    EXPECT_THAT(SampleHand({slide, -1.0, Playback::Clamp}), IsNear(glm::vec3(1, 2, 0)));
}

TEST(Pose, ACrossFadeBringsToRestWhatOnlyTheFirstClipMoves) {
    const Animation slide = Slide(Interpolation::Step, {0, 0, 8, 0, 0, 8});
    const Animation turn = Turn(120);
    Pose pose(MakeArm());
    for (const float amount : {0.0f, 0.25f, 1.0f}) {
        pose.CrossFade({slide, 2.0}, {turn, 0.5}, amount);
        EXPECT_THAT(GetHand(pose), IsNear(AtAngle(60 * amount) + glm::vec3(0, 0, 8 * (1 - amount))));
    }
    pose.Overlay({slide, 2.0}, 0.5f);
    EXPECT_THAT(GetHand(pose), IsNear(AtAngle(60) + glm::vec3(0, 0, 4)));
    pose.BlendTowards(Pose(MakeArm()), 0.5f);
    EXPECT_THAT(GetHand(pose), IsNear(AtAngle(30) + glm::vec3(0, 0, 2)));
}

TEST(Pose, CopiesMoveOnTheirOwnAndAMatrixHoldsUntilItsNodeIsSet) {
    Model model = MakeArm();
    model.Nodes[0].Matrix = glm::mat4(1.0f);
    (*model.Nodes[0].Matrix)[0].y = 3.0f;
    const Pose first(model);
    Pose second = first;
    second.SetTransform(*second.FindNode("root"), {.Scale = {-2, 1, 1}});
    EXPECT_THAT(GetHand(first), IsNear(glm::vec3(1, 3, 0)));
    EXPECT_THAT(GetHand(second), IsNear(glm::vec3(-2, 0, 0)));
    second.Reset();
    EXPECT_EQ(GetHand(second), GetHand(first));
    EXPECT_FALSE(first.FindNode("foot"));
}

TEST(Pose, BoundsFollowMorphsInstancesAndSkins) {
    Model model = MakeArm();
    Pose pose(model);
    EXPECT_THAT(pose.GetBounds().Max, IsNear(glm::vec3(1, 0, 2)));
    pose.SetMorphWeight(1, 0, -2.0f);
    EXPECT_THAT(pose.GetBounds().Min, IsNear(glm::vec3(1, 0, -3)));
    EXPECT_TRUE(pose.GetBounds(0).IsEmpty());

    model.Nodes[1].Instances = {glm::mat4(1.0f), NodeTransform{.Scale = glm::vec3(3.0f)}.GetMatrix()};
    EXPECT_THAT(Pose(model).GetBounds().Max, IsNear(glm::vec3(1, 0, 6)));

    model.Meshes[0].Parts[0].Data.Joints = {{0, 0, 0, 0}};
    model.Meshes[0].Parts[0].Data.Weights = {{1, 0, 0, 0}};
    model.Skins = {{{0}, {NodeTransform{{0, 7, 0}}.GetMatrix()}}};
    model.Nodes[1].Skin = 0;
    EXPECT_THAT(Pose(model).GetBounds().Max, IsNear(glm::vec3(0, 7, 2)));
}

TEST(Pose, AFrameAllocatesNothing) {
    const Animation slide = Slide(Interpolation::Linear, {0, 2, 0, 0, 6, 0});
    const Animation turn = Turn(90);
    const Pose original(MakeArm());
    Pose pose = original;
    const std::size_t before = Testing::CountAllocations();
    pose.CrossFade({slide, 2.0}, {turn, 0.5}, 0.5f);
    const Bounds bounds = pose.GetBounds();
    EXPECT_EQ(Testing::CountAllocations(), before);
    EXPECT_FALSE(bounds.IsEmpty());
}

TEST(Pose, MisuseIsReportedAndChangesNothing) {
    if (IsDistBuild)
        GTEST_SKIP() << "Dist has no asserts";
    Testing::CapturedLog log;
    const AssertHandler previous = SetAssertHandler([](const AssertFailure&) {});
    Pose pose(MakeArm());
    pose.Sample({Slide(Interpolation::Linear, {1, 2}), 1.0});
    pose.SetTransform(2, {});
    SetAssertHandler(previous);
    EXPECT_THAT(log.Take(), testing::ElementsAre(testing::HasSubstr("'slide'"), testing::HasSubstr("no node 2")));
    EXPECT_EQ(GetHand(pose), glm::vec3(1, 0, 0));
}

} // namespace
} // namespace Facet
