#include "Support/CapturedLog.h"

#include <Facet/Geometry/Generators.h>
#include <Facet/Platform/Backends.h>
#include <Facet/Renderer/MeshUpload.h>
#include <Facet/Renderer/Renderer.h>

#include <gmock/gmock.h>

namespace Facet::Testing {
namespace {

using testing::ElementsAre;
using testing::Pair;

TEST(MeshUpload, TakesTheAttributesThatAreThere) {
    const Ref<Renderer> renderer = *Renderer::TryCreate(NullBackend());
    MeshData data = MakePlane();
    data.Tangents.clear();
    data.Joints.resize(4);
    data.Weights.resize(4);
    data.Element = MeshElement::Lines;
    const Mesh mesh = CreateMesh(*renderer, data);
    std::vector<std::pair<std::string, std::uint32_t>> offsets;
    for (const VertexAttribute& attribute : mesh.GetVertexBuffers()[0]->GetLayout().GetAttributes())
        offsets.emplace_back(attribute.Name, *attribute.Offset);
    EXPECT_THAT(offsets, ElementsAre(Pair("a_Position", 0), Pair("a_Normal", 12), Pair("a_TexCoord", 24),
                                     Pair("a_Joints", 32), Pair("a_Weights", 40)));
    EXPECT_EQ(mesh.GetPrimitive(), Primitive::Lines);
}

TEST(MeshUpload, IndicesAreAsShortAsTheyCanBeAndInRange) {
    const Ref<Renderer> renderer = *Renderer::TryCreate(NullBackend());
    MeshData data{.Positions = std::vector<glm::vec3>(65536), .Indices = {0, 1, 65535}};
    EXPECT_EQ(CreateMesh(*renderer, data).GetIndexBuffer()->GetFormat(), IndexFormat::UInt16);

    CapturedLog log;
    data.Indices[2] = 65536;
    EXPECT_TRUE(CreateMesh(*renderer, data).GetVertexBuffers().empty());
    EXPECT_THAT(log.Take(), ElementsAre(testing::HasSubstr("index 65536 is out of range")));
    data.Positions.emplace_back();
    EXPECT_EQ(CreateMesh(*renderer, data).GetIndexBuffer()->GetFormat(), IndexFormat::UInt32);
}

} // namespace
} // namespace Facet::Testing
