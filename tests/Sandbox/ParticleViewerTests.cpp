#include "Sandbox/SandboxProcess.h"

#include <gmock/gmock.h>

namespace Facet::Testing {
namespace {

TEST(ParticleViewer, ShowsTintedBillboardsAroundTheOrigin) {
    const SandboxProcess sandbox;
    sandbox.Folder.Write("Rise.gdshader", R"(shader_type particles;
        uniform vec4 tint : source_color = vec4(1);
        void start() { TRANSFORM = EMISSION_TRANSFORM; VELOCITY = vec3(0, 1, 0); COLOR = tint; })");
    const Image image = sandbox.Shoot("Rise.gdshader --headless --size 64x64 --set tint=1,0,0,1 --set SIZE=0.5");
    // In their two seconds they rise two units, and the view is 8.3 high.
    for (const int y : {32, 46})
        EXPECT_EQ(image.GetPixel(32, y), glm::vec4(1, 0, 0, 1));
    for (const int y : {28, 51})
        EXPECT_EQ(image.GetPixel(32, y), glm::vec4(0, 0, 0, 1));

    const Outcome refused = sandbox.Launch("Rise.gdshader --headless --frames 1 --set COUNT=4000000000");
    EXPECT_EQ(refused.Status, 1);
    EXPECT_THAT(refused.Errors, testing::HasSubstr("limit"));
}

} // namespace
} // namespace Facet::Testing
