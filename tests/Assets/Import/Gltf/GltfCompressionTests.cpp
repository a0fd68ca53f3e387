#include "GltfFile.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <glm/geometric.hpp>
#include <meshoptimizer.h>

#include <random>

namespace Facet::Testing {
namespace {

using testing::HasSubstr;

constexpr std::uint32_t Side = 6;

/// A bumpy sheet, whose other attributes follow from each position.
struct Sheet {
    Sheet() {
        for (std::uint32_t y = 0; y < Side; ++y) {
            for (std::uint32_t x = 0; x < Side; ++x) {
                Positions.emplace_back(x, y, (x * y) % 3);
                const std::uint32_t corner = y * Side + x;
                if (x + 1 < Side && y + 1 < Side)
                    Indices.insert(Indices.end(),
                                   {corner, corner + 1, corner + Side, corner + 1, corner + Side + 1, corner + Side});
            }
        }
    }

    static glm::vec3 GetNormal(glm::vec3 position) { return glm::normalize(position + glm::vec3(-2, -3, 1)); }

    std::vector<glm::vec3> Positions;
    std::vector<std::uint32_t> Indices;
};

/// Encoders reorder vertices, triangles and a triangle's corners, but keep its winding.
std::multiset<std::array<long, 3>> GetTriangles(const std::vector<glm::vec3>& positions,
                                                const std::vector<std::uint32_t>& indices) {
    std::multiset<std::array<long, 3>> triangles;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        std::array<long, 3> corners{};
        for (std::size_t corner = 0; corner < 3; ++corner)
            corners[corner] = std::lround(glm::dot(glm::round(positions.at(indices[first + corner])), {100, 10, 1}));
        std::ranges::rotate(corners, std::ranges::min_element(corners));
        triangles.insert(corners);
    }
    return triangles;
}

void ExpectSheet(const MeshData& mesh) {
    const Sheet sheet;
    EXPECT_EQ(GetTriangles(mesh.Positions, mesh.Indices), GetTriangles(sheet.Positions, sheet.Indices));
    for (std::size_t vertex = 0; vertex < mesh.Positions.size(); ++vertex) {
        EXPECT_THAT(Floats(mesh.Positions[vertex]), AreNear(Floats(glm::round(mesh.Positions[vertex])), 0.002f));
        EXPECT_THAT(Floats(mesh.Normals.at(vertex)), AreNear(Floats(Sheet::GetNormal(mesh.Positions[vertex])), 0.01f));
    }
}

struct Packed {
    GltfFile File;
    std::string Rest;
    std::string Buffers;

    Result<Model> Load() const { return TryDecodeModel(File.ToGlb(Rest, Buffers), "packed.glb"); }
};

Packed PackWithDraco(int method) {
    const Sheet sheet;
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(static_cast<int>(sheet.Indices.size() / 3));
    builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.AddAttribute(draco::GeometryAttribute::NORMAL, 3, draco::DT_FLOAT32);
    builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8);
    for (std::uint32_t face = 0; face < sheet.Indices.size() / 3; ++face) {
        const auto set = [&](int attribute, auto make) {
            const auto at = [&](std::uint32_t corner) {
                return make(sheet.Positions[sheet.Indices[3 * face + corner]]);
            };
            const std::array values{at(0), at(1), at(2)};
            builder.SetAttributeValuesForFace(attribute, draco::FaceIndex(face), &values[0], &values[1], &values[2]);
        };
        set(0, [](glm::vec3 position) { return position; });
        set(1, Sheet::GetNormal);
        set(2, [](glm::vec3 position) { return glm::vec<3, std::uint8_t>(position * 51.0f); });
    }
    draco::Encoder encoder;
    encoder.SetEncodingMethod(method);
    encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 14);
    encoder.SetAttributeQuantization(draco::GeometryAttribute::NORMAL, 12);
    draco::EncoderBuffer bytes;
    EXPECT_TRUE(encoder.EncodeMeshToBuffer(*builder.Finalize(), &bytes).ok());

    Packed packed;
    packed.File.AddView(ByteView(bytes.data(), bytes.size()), "");
    packed.File.AddAccessor("'componentType':5126,'type':'VEC3','count':36");
    packed.File.AddAccessor("'componentType':5121,'type':'VEC3','count':36,'normalized':true");
    packed.File.AddAccessor("'componentType':5123,'type':'SCALAR','count':150");
    packed.Rest = "'extensionsRequired':['KHR_draco_mesh_compression']," +
                  GltfFile::Showing("'attributes':{'POSITION':0,'NORMAL':0,'COLOR_0':1},'indices':2,'extensions':{"
                                    "'KHR_draco_mesh_compression':{'bufferView':0,'attributes':{'POSITION':0,"
                                    "'NORMAL':1,'COLOR_0':2}}}");
    return packed;
}

Packed PackWithMeshopt(const std::string& indexMode) {
    const Sheet sheet;
    const std::size_t count = sheet.Positions.size();
    Packed packed;
    std::vector<unsigned char> bytes(65536);
    const auto addView = [&](std::size_t size, std::size_t elements, std::size_t stride, const std::string& fields) {
        const std::string layout = "'byteStride':" + std::to_string(stride);
        return packed.File.AddView("'buffer':1,'byteLength':" + std::to_string(elements * stride) + "," + layout +
                                   ",'extensions':{'EXT_meshopt_compression':{'buffer':0,'byteOffset':" +
                                   std::to_string(packed.File.AddBytes({bytes.data(), size})) +
                                   ",'byteLength':" + std::to_string(size) + ",'count':" + std::to_string(elements) +
                                   "," + layout + "," + fields + "}}");
    };
    const auto addVertices = [&](ByteView data, const std::string& filter, const std::string& format) {
        const std::size_t stride = data.size() / count;
        const std::size_t size = meshopt_encodeVertexBuffer(bytes.data(), bytes.size(), data.data(), count, stride);
        packed.File.AddAccessor("'count':36," + format + ",'bufferView':" +
                                addView(size, count, stride, "'mode':'ATTRIBUTES','filter':'" + filter + "'"));
    };

    std::vector<glm::vec3> exponential(count);
    meshopt_encodeFilterExp(exponential.data(), count, 12, 15, &sheet.Positions[0].x);
    addVertices(exponential, "EXPONENTIAL", "'componentType':5126,'type':'VEC3'");
    std::vector<glm::vec4> units;
    units.reserve(count);
    for (const glm::vec3& position : sheet.Positions)
        units.emplace_back(Sheet::GetNormal(position), 0.0f);
    std::vector<glm::u16vec4> filtered(count);
    meshopt_encodeFilterOct(filtered.data(), count, 8, 12, &units[0].x);
    addVertices(filtered, "OCTAHEDRAL", "'componentType':5122,'normalized':true,'type':'VEC3'");
    meshopt_encodeFilterQuat(filtered.data(), count, 8, 14, &units[0].x);
    addVertices(filtered, "QUATERNION", "'componentType':5122,'normalized':true,'type':'VEC4'");

    const std::size_t size =
        indexMode == "TRIANGLES"
            ? meshopt_encodeIndexBuffer(bytes.data(), bytes.size(), sheet.Indices.data(), sheet.Indices.size())
            : meshopt_encodeIndexSequence(bytes.data(), bytes.size(), sheet.Indices.data(), sheet.Indices.size());
    packed.File.AddAccessor("'count':150,'componentType':5125,'type':'SCALAR','bufferView':" +
                            addView(size, sheet.Indices.size(), 4, "'mode':'" + indexMode + "'"));
    packed.Rest = "'extensionsRequired':['EXT_meshopt_compression']," +
                  GltfFile::Showing("'attributes':{'POSITION':0,'NORMAL':1,'COLOR_0':2},'indices':3");
    packed.Buffers = "},{'byteLength':2000000000,'extensions':{'EXT_meshopt_compression':{'fallback':true}}";
    return packed;
}

TEST(GltfCompression, DecodesDraco) {
    for (const int method : {draco::MESH_EDGEBREAKER_ENCODING, draco::MESH_SEQUENTIAL_ENCODING}) {
        const Result<Model> model = PackWithDraco(method).Load();
        ASSERT_TRUE(model) << model.GetError().Message;
        const MeshData& mesh = model->Meshes.at(0).Parts.at(0).Data;
        ExpectSheet(mesh);
        for (std::size_t vertex = 0; vertex < mesh.Positions.size(); ++vertex)
            EXPECT_THAT(Floats(mesh.Colors.at(vertex)),
                        AreNear(Floats(glm::vec4(glm::round(mesh.Positions[vertex]) / 5.0f, 1.0f))));
    }
}

TEST(GltfCompression, DecodesMeshoptInEveryModeAndFilter) {
    for (const char* indexMode : {"TRIANGLES", "INDICES"}) {
        const Result<Model> model = PackWithMeshopt(indexMode).Load();
        ASSERT_TRUE(model) << model.GetError().Message;
        const MeshData& mesh = model->Meshes.at(0).Parts.at(0).Data;
        ExpectSheet(mesh);
        // A quaternion and its negative are one rotation.
        for (std::size_t vertex = 0; vertex < mesh.Positions.size(); ++vertex)
            EXPECT_NEAR(std::abs(glm::dot(glm::vec3(mesh.Colors.at(vertex)), mesh.Normals[vertex])), 1.0f, 0.001f);
    }
}

TEST(GltfCompression, DamagedDataIsRefusedOrStaysInRange) {
    std::mt19937 random(8);
    for (const Packed& sound : {PackWithDraco(draco::MESH_EDGEBREAKER_ENCODING), PackWithMeshopt("TRIANGLES")}) {
        Packed packed = sound;
        packed.File.Buffer[0] = 'x';
        EXPECT_THAT(packed.Load().GetError().Message, HasSubstr("data is damaged"));
        for (int round = 0; round < 100; ++round) {
            packed = sound;
            packed.File.Buffer[random() % packed.File.Buffer.size()] = static_cast<char>(random());
            if (const Result<Model> model = packed.Load()) {
                for (const ModelPart& part : model->Meshes.at(0).Parts)
                    EXPECT_LT(std::ranges::max(part.Data.Indices), part.Data.Positions.size());
            }
        }
    }
}

} // namespace
} // namespace Facet::Testing
