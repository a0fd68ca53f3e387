// `load-mesh` and `load-small`: from the bytes of a file to indexed triangles with normals, beside assimp's own steps.

#include "Harness/Timing.h"
#include "Harness/Workload.h"

#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Geometry/Editing.h>
#include <Facet/Geometry/Generators.h>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <array>

namespace Bench {
namespace {

using Facet::MeshData;

void Append(std::string& file, Facet::ByteView bytes) {
    file.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
}

/// With texture coordinates and normals, as a modeller writes it.
std::string WriteObj(const MeshData& mesh) {
    std::string file;
    for (const glm::vec3& position : mesh.Positions)
        file += fmt::format("v {:.6f} {:.6f} {:.6f}\n", position.x, position.y, position.z);
    for (const glm::vec2& texCoord : mesh.TexCoords)
        file += fmt::format("vt {:.6f} {:.6f}\n", texCoord.x, texCoord.y);
    for (const glm::vec3& normal : mesh.Normals)
        file += fmt::format("vn {:.4f} {:.4f} {:.4f}\n", normal.x, normal.y, normal.z);
    for (std::size_t corner = 0; corner < mesh.Indices.size(); corner += 3)
        file += fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", mesh.Indices[corner] + 1,
                            mesh.Indices[corner + 1] + 1, mesh.Indices[corner + 2] + 1);
    return file;
}

/// With positions alone, as a scanner writes it.
std::string WritePly(const MeshData& mesh) {
    std::string file = fmt::format("ply\nformat binary_little_endian 1.0\nelement vertex {}\nproperty float x\n"
                                   "property float y\nproperty float z\nelement face {}\n"
                                   "property list uchar int vertex_indices\nend_header\n",
                                   mesh.Positions.size(), mesh.Indices.size() / 3);
    Append(file, mesh.Positions);
    for (std::size_t corner = 0; corner < mesh.Indices.size(); corner += 3)
        Append(file += '\3', std::span(mesh.Indices).subspan(corner, 3));
    return file;
}

std::string WriteStl(const MeshData& mesh) {
    std::string file(80, ' ');
    Append(file, std::array{static_cast<std::uint32_t>(mesh.Indices.size() / 3)});
    for (std::size_t corner = 0; corner < mesh.Indices.size(); corner += 3) {
        const auto at = [&](std::size_t step) { return mesh.Positions[mesh.Indices[corner + step]]; };
        Append(file, std::array{mesh.Normals[mesh.Indices[corner]], at(0), at(1), at(2)});
        file.append(2, '\0');
    }
    return file;
}

std::size_t LoadWithFacet(const std::string& file, const char* format) {
    const Result<Facet::Model> model = Facet::TryDecodeModel(file, std::string("mesh.") + format);
    return model ? model->Meshes.at(0).Parts.at(0).Data.Indices.size() / 3 : 0;
}

std::size_t LoadWithAssimp(const std::string& file, const char* format) {
    Assimp::Importer importer;
    const aiScene* const scene = importer.ReadFileFromMemory(
        file.data(), file.size(), aiProcess_Triangulate | aiProcess_JoinIdenticalVertices | aiProcess_GenSmoothNormals,
        format);
    return scene ? scene->mMeshes[0]->mNumFaces : 0;
}

template <int Segments, int Rounds>
Result<Measurements> Run(const std::string& name, const Settings& /*settings*/) {
    const MeshData mesh = Facet::MakeTorus(2.0f, 1.0f, Segments, Segments / 2);
    const std::size_t triangles = mesh.Indices.size() / 3;
    const std::array contenders{std::pair("facet-import", &LoadWithFacet), std::pair("assimp", &LoadWithAssimp)};
    Measurements results;
    for (const auto& [format, write] : {std::pair("obj", &WriteObj), {"ply", &WritePly}, {"stl", &WriteStl}}) {
        const std::string file = write(mesh);
        std::array<std::vector<double>, 2> samples;
        for (std::size_t run = 0; run < 2 * Rounds; ++run) {
            const Clock::time_point start = Clock::now();
            if (contenders[run % 2].second(file, format) != triangles)
                return Error{fmt::format("{} lost triangles of the {} file", contenders[run % 2].first, format)};
            samples[run % 2].push_back(ToMilliseconds(Clock::now() - start));
        }
        for (std::size_t contender = 0; contender < 2; ++contender)
            results.push_back({name, format, contenders[contender].first, GetMedian(samples[contender]),
                               fmt::format("{} triangles, {} kB", triangles, file.size() / 1000)});
    }
    return results;
}

const WorkloadRegistration Large("load-mesh", {.Run = Run<500, 3>, .HasSubmitMode = false});
const WorkloadRegistration Small("load-small", {.Run = Run<32, 21>, .HasSubmitMode = false});

} // namespace
} // namespace Bench
