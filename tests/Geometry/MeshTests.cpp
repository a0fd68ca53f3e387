#include "Geometry/MeshChecks.h"
#include "Support/CapturedLog.h"

#include <Facet/Geometry/Generators.h>
#include <Facet/Geometry/Normals.h>
#include <Facet/Geometry/Optimize.h>
#include <Facet/Geometry/Triangulate.h>

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <numbers>
#include <numeric>
#include <random>

namespace Facet::Testing {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

constexpr double Pi = std::numbers::pi;

struct Solid {
    const char* Name;
    MeshData Mesh;
    double Volume;
    unsigned Genus = 0;
};

std::vector<Solid> MakeSolids() {
    const double root3 = std::sqrt(3.0), root5 = std::sqrt(5.0);
    return {{"cube", MakeCube({1, 2, 3}), 6.0},
            {"sphere", MakeUvSphere(2.0f), 32.0 * Pi / 3.0},
            {"icosphere", MakeIcosphere(2.0f, 9), 32.0 * Pi / 3.0},
            {"cone", MakeCone(2.0f, 3.0f), 4.0 * Pi},
            {"cylinder", MakeCylinder(2.0f, 3.0f), 12.0 * Pi},
            {"capsule", MakeCapsule(1.0f, 5.0f), 3.0 * Pi + 4.0 * Pi / 3.0},
            {"short capsule", MakeCapsule(1.0f, 1.0f), 4.0 * Pi / 3.0},
            {"torus", MakeTorus(2.0f, 0.5f), Pi * Pi, 1},
            {"tetrahedron", MakePlatonicSolid(PlatonicSolid::Tetrahedron, 1.0f), 8.0 * root3 / 27.0},
            {"hexahedron", MakePlatonicSolid(PlatonicSolid::Cube, 1.0f), 8.0 * root3 / 9.0},
            {"octahedron", MakePlatonicSolid(PlatonicSolid::Octahedron, 1.0f), 4.0 / 3.0},
            {"dodecahedron", MakePlatonicSolid(PlatonicSolid::Dodecahedron, 1.0f), 2.0 * root3 * (5.0 + root5) / 9.0},
            {"icosahedron", MakePlatonicSolid(PlatonicSolid::Icosahedron, 1.0f), std::sqrt(40.0 + 8.0 * root5) / 3.0}};
}

void ExpectSolid(const MeshData& mesh, unsigned genus) {
    const Topology found = Analyze(Welded(mesh));
    EXPECT_TRUE(found.IsClosed());
    EXPECT_THAT(found.InconsistentEdges, IsEmpty());
    EXPECT_THAT(found.DegenerateFaces, IsEmpty());
    EXPECT_EQ(found.UnusedVertexCount, 0u);
    EXPECT_EQ(found.Genus, genus);
    EXPECT_GT(GetVolume(mesh), 0.0);
}

/// The greatest distance, at any corner, between an attribute's values in two forms of a mesh.
float Compare(const MeshData& one, const MeshData& other, auto attribute, float leastFromAxis = 0.0f) {
    float worst = 0.0f;
    for (std::size_t corner = 0; corner < one.Indices.size(); ++corner) {
        const std::uint32_t vertex = one.Indices[corner], twin = other.Indices.at(corner);
        if (std::hypot(one.Positions[vertex].x, one.Positions[vertex].z) >= leastFromAxis)
            worst = std::max(worst, glm::distance((one.*attribute).at(vertex), (other.*attribute).at(twin)));
    }
    return worst;
}

TEST(Generators, SolidsAreClosedAndHaveTheirVolumes) {
    for (const Solid& solid : MakeSolids()) {
        SCOPED_TRACE(solid.Name);
        ExpectSolid(solid.Mesh, solid.Genus);
        EXPECT_NEAR(GetVolume(solid.Mesh) / solid.Volume, 1.0, 0.015);
    }
}

TEST(Generators, AnyCountGivesASolid) {
    for (const int count : {-1, 0, 1, 2, 3, 5}) {
        SCOPED_TRACE(count);
        for (const MeshData& mesh : {MakeUvSphere(1, count, count), MakeIcosphere(1, count), MakeCone(1, 1, count),
                                     MakeCylinder(1, 1, count), MakeCapsule(1, 3, count, count)})
            ExpectSolid(mesh, 0);
        ExpectSolid(MakeTorus(2, 1, count, count), 1);
    }
}

TEST(Generators, NormalsAndTangentsFollowTheSurfaceAndItsTexture) {
    std::vector<Solid> solids = MakeSolids();
    solids.push_back({"grid", MakeGrid({2, 3}, {4, 5}), 0.0});
    for (const auto& [name, mesh, volume, genus] : solids) {
        MeshData derived = mesh;
        GenerateTangents(derived);
        // Near a pole, directions turn too quickly for the triangles to follow.
        EXPECT_LT(Compare(mesh, derived, &MeshData::Tangents, 0.8f), 0.2f) << name;
        GenerateCreasedNormals(derived, 30.0f);
        EXPECT_LT(Compare(mesh, derived, &MeshData::Normals, 0.8f), 0.1f) << name;
    }
}

TEST(Generators, AGridIsADisc) {
    const MeshData grid = MakeGrid({2, 3}, {4, 5});
    EXPECT_THAT(Analyze(Welded(grid)).BoundaryLoops, ElementsAre(SizeIs(18)));
    EXPECT_NEAR(GetArea(grid), 6.0, 1e-5);
    EXPECT_THAT(MakePlane({2, 2}).Positions,
                ElementsAre(glm::vec3(-1, 0, 1), glm::vec3(1, 0, 1), glm::vec3(-1, 0, -1), glm::vec3(1, 0, -1)));
}

TEST(Normals, FlatSmoothAndCreased) {
    const MeshData cube = Triangulate(MakePlatonicPolygons(PlatonicSolid::Cube, 1.0f));
    MeshData smooth = MakeCube(), flat = cube, creased = cube, blunt = cube;
    GenerateSmoothNormals(smooth);
    GenerateFlatNormals(flat);
    GenerateCreasedNormals(creased, 89.0f);
    GenerateCreasedNormals(blunt, 91.0f);
    for (std::size_t vertex = 0; vertex < smooth.Positions.size(); ++vertex)
        EXPECT_THAT(smooth.Normals[vertex], IsNear(glm::normalize(smooth.Positions[vertex])));
    for (std::size_t corner = 0; corner < flat.Indices.size(); ++corner)
        EXPECT_THAT(flat.Normals[flat.Indices[corner]], IsNear(glm::normalize(GetAreaVector(cube, corner / 3 * 3))));
    EXPECT_THAT(smooth.Tangents, IsEmpty());
    EXPECT_THAT(creased.Positions, SizeIs(24));
    EXPECT_LT(Compare(flat, creased, &MeshData::Normals), 1e-6f);
    ASSERT_THAT(blunt.Positions, SizeIs(8));
    EXPECT_THAT(blunt.Normals[3], IsNear(blunt.Positions[3]));
}

TEST(Normals, AreOfLengthOneAtAnyScaleAndWithoutArea) {
    for (const float scale : {0.0f, 1e-30f, 1e30f}) {
        MeshData mesh = MakeCube(glm::vec3(scale));
        GenerateCreasedNormals(mesh);
        GenerateTangents(mesh);
        for (std::size_t vertex = 0; vertex < mesh.Positions.size(); ++vertex) {
            EXPECT_NEAR(glm::length(glm::cross(mesh.Normals[vertex], glm::vec3(mesh.Tangents[vertex]))), 1.0f, 1e-5f);
            EXPECT_EQ(std::abs(mesh.Tangents[vertex].w), 1.0f);
        }
    }
}

TEST(Normals, SplitVerticesKeepEveryAttribute) {
    MeshData mesh = Triangulate(MakePlatonicPolygons(PlatonicSolid::Octahedron));
    mesh.MorphTargets.resize(2);
    for (int vertex = 0; vertex < 6; ++vertex) {
        mesh.TexCoords.emplace_back(vertex, 1);
        mesh.SecondTexCoords.emplace_back(vertex, 2);
        mesh.Colors.emplace_back(vertex, 3, 0, 0);
        mesh.Joints.emplace_back(vertex, 4, 0, 0);
        mesh.Weights.emplace_back(vertex, 5, 0, 0);
        mesh.MorphTargets[1].Positions.emplace_back(vertex, 6, 0);
    }
    MeshData split = mesh;
    GenerateFlatNormals(split);
    ASSERT_TRUE(CheckMesh(split));
    ASSERT_THAT(split.Positions, SizeIs(24));
    const auto values = [](const MeshData& data, std::size_t corner) {
        const std::uint32_t vertex = data.Indices[corner];
        return std::tuple(data.Positions[vertex], data.TexCoords[vertex], data.SecondTexCoords[vertex],
                          data.Colors[vertex], data.Joints[vertex], data.Weights[vertex],
                          data.MorphTargets[1].Positions[vertex]);
    };
    for (std::size_t corner = 0; corner < mesh.Indices.size(); ++corner)
        EXPECT_EQ(values(split, corner), values(mesh, corner));
}

TEST(Tangents, SplitWhereTheTextureIsMirrored) {
    MeshData mesh = MakeGrid({2, 1}, {2, 1});
    for (const glm::vec2& texCoord : mesh.TexCoords)
        mesh.SecondTexCoords.emplace_back(std::abs(texCoord.x - 0.5f), texCoord.y);
    GenerateTangents(mesh, true);
    EXPECT_THAT(mesh.Positions, SizeIs(8));
    for (std::size_t corner = 0; corner < 12; ++corner)
        EXPECT_THAT(mesh.Tangents[mesh.Indices[corner]], IsNear(glm::vec4(1, 0, 0, 1) * (corner < 6 ? -1.0f : 1.0f)));
}

TEST(Editing, WeldsEqualOrNearVertices) {
    PolygonMesh mesh{{{0, 0, 0}, {1, 0, 0}, {-0.0f, 0, 0}, {1.001f, -0.001f, 0}, {0, 1, 0}}, {2, 3, 4}, {0, 3}};
    Weld(mesh);
    EXPECT_THAT(mesh.Corners, ElementsAre(0, 2, 3));
    Weld(mesh, 0.001f);
    EXPECT_THAT(mesh.Positions, SizeIs(4));
    Weld(mesh, 0.002f);
    EXPECT_THAT(mesh.Corners, ElementsAre(0, 1, 2));

    MeshData cube = MakeCube();
    AppendMesh(cube, cube);
    Weld(cube);
    EXPECT_THAT(cube.Positions, SizeIs(24));
    EXPECT_THAT(cube.Indices, SizeIs(72));
}

TEST(Editing, AMirroredMeshStillFacesOutward) {
    MeshData mesh = MakePlatonicSolid(PlatonicSolid::Tetrahedron);
    const double volume = GetVolume(mesh);
    TransformMesh(mesh, glm::scale(glm::rotate(glm::mat4(1.0f), 1.0f, {1, 2, 3}), {-1, 2, 3}));
    EXPECT_NEAR(GetVolume(mesh), 6.0 * volume, 1e-5);
    MeshData derived = mesh;
    GenerateFlatNormals(derived);
    GenerateTangents(derived);
    EXPECT_LT(Compare(mesh, derived, &MeshData::Normals), 1e-5f);
    EXPECT_LT(Compare(mesh, derived, &MeshData::Tangents), 1e-5f);
}

TEST(Editing, AppendingFillsMissingAttributes) {
    MeshData mesh = MakePlane();
    AppendMesh(mesh, {.Positions = {{0, 0, 0}}, .Colors = {{1, 0, 0, 1}}, .Indices = {0, 0, 0}});
    EXPECT_TRUE(CheckMesh(mesh));
    EXPECT_EQ(mesh.Colors.front(), glm::vec4(1.0f));
    EXPECT_EQ(mesh.Normals.back(), glm::vec3(0.0f));
    EXPECT_EQ(mesh.Indices.back(), 4u);
}

TEST(Editing, ABadMeshIsLoggedAndLeftAlone) {
    CapturedLog log;
    MeshData mesh = MakePlane();
    mesh.Normals.pop_back();
    GenerateFlatNormals(mesh);
    EXPECT_THAT(log.Take(), ElementsAre("GenerateFlatNormals: an attribute has 3 entries, but there are 4 positions"));
    EXPECT_THAT(mesh.Normals, SizeIs(3));
}

/// Its triangles tile a simple polygon if they all face its way and add up to its area.
void ExpectTiled(const std::vector<glm::vec2>& outline, const glm::mat3& frame = glm::mat3(1.0f)) {
    PolygonMesh polygon;
    double area = 0.0;
    for (std::uint32_t corner = 0; corner < outline.size(); ++corner) {
        const glm::dvec2 here = outline[corner], next = outline[(corner + 1) % outline.size()];
        area += (here.x * next.y - here.y * next.x) / 2.0;
        polygon.Positions.push_back(frame * glm::vec3(outline[corner], 0.0f));
        polygon.Corners.push_back(corner);
    }
    polygon.FaceStarts.push_back(static_cast<std::uint32_t>(outline.size()));
    const MeshData mesh = Triangulate(polygon);
    ASSERT_EQ(mesh.Indices.size(), 3 * (outline.size() - 2));
    EXPECT_NEAR(GetArea(mesh) / std::abs(area), 1.0, 1e-4);
    for (std::size_t corner = 0; corner < mesh.Indices.size(); corner += 3)
        ASSERT_GE(glm::dot(GetAreaVector(mesh, corner), frame[2]) / area, -1e-7);
}

TEST(Triangulate, ConcavePolygonsFromAnyCorner) {
    const std::vector<std::vector<glm::vec2>> outlines{
        {{0, 0}, {2, 1}, {4, 0}, {2, 4}},
        {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 2}, {2, 2}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}},
        {{0, 0}, {2, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 1}, {1, 2}, {0, 2}},
        {{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}}};
    for (std::vector<glm::vec2> outline : outlines) {
        for (std::size_t turn = 0; turn < 2 * outline.size(); ++turn) {
            SCOPED_TRACE(testing::Message() << outline.size() << " corners, turn " << turn);
            std::ranges::rotate(outline, outline.begin() + 1);
            if (turn == outline.size())
                std::ranges::reverse(outline);
            ExpectTiled(outline);
        }
    }
}

TEST(Triangulate, RandomStarsAndASpiralInAnyPlane) {
    std::mt19937 random(7);
    std::uniform_real_distribution<float> unit(0.1f, 1.0f);
    for (int count = 4; count < 3000; count += 1 + count / 4) {
        std::vector<glm::vec2> star, spiral(2 * static_cast<std::size_t>(count));
        for (int corner = 0; corner < count; ++corner) {
            const double angle = 2.0 * Pi * corner / count, turn = 0.2 * corner;
            star.push_back(unit(random) * glm::vec2(std::cos(angle), std::sin(angle)));
            spiral.begin()[corner] = (turn + 9.0) * glm::dvec2(std::cos(turn), std::sin(turn));
            spiral.rbegin()[corner] = (turn + 7.0) * glm::dvec2(std::cos(turn), std::sin(turn));
        }
        const glm::mat3 frame = glm::rotate(glm::mat4(1.0f), 7.0f * unit(random), {unit(random), unit(random), 0.3f});
        ExpectTiled(star, frame);
        ExpectTiled(spiral, frame);
    }
}

TEST(Triangulate, KeepsASolidClosedAndSurvivesAnyFace) {
    ExpectSolid(Triangulate(MakePlatonicPolygons(PlatonicSolid::Dodecahedron)), 0);
    PolygonMesh mesh{.Positions = {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}};
    mesh.AddFace({0, 1, 2, 3});
    EXPECT_THAT(Triangulate(mesh).Indices, ElementsAre(0, 1, 2, 0, 2, 3));
    mesh.AddFace({0, 2, 1, 3});
    mesh.AddFace({1, 1, 1, 1, 1});
    mesh.AddFace({0, 1});
    EXPECT_THAT(Triangulate(mesh).Indices, SizeIs(3 * (2 + 2 + 3)));
}

/// For each triangle, in a first-in, first-out cache of 16.
double CountCacheMisses(const MeshData& mesh) {
    std::vector<int> entered(mesh.Positions.size(), -99);
    int misses = 0;
    for (const std::uint32_t vertex : mesh.Indices) {
        if (misses - entered[vertex] > 16)
            entered[vertex] = misses++;
    }
    return 3.0 * misses / static_cast<double>(mesh.Indices.size());
}

TEST(Optimize, ReorderingKeepsTheSurfaceAndSavesVertexWork) {
    const MeshData torus = MakeTorus();
    MeshData mesh = torus;
    for (std::size_t corner = 0; corner < mesh.Indices.size(); ++corner)
        mesh.Indices[corner] = torus.Indices[(corner / 3 * 3 * 997 + corner % 3) % mesh.Indices.size()];
    ASSERT_GT(CountCacheMisses(mesh), 2.5);
    OptimizeMesh(mesh);
    EXPECT_LT(CountCacheMisses(mesh), 0.9);
    ExpectSolid(mesh, 1);
    EXPECT_NEAR(GetVolume(mesh), GetVolume(torus), 1e-6);
    EXPECT_THAT(std::span(mesh.Indices).first(3), ElementsAre(0, 1, 2));
}

TEST(Optimize, SimplifyingMeetsTheRatioOrStopsAtTheError) {
    const MeshData sphere = MakeIcosphere(1.0f, 12);
    MeshData quarter = sphere, strict = sphere, grid = MakeGrid();
    EXPECT_LE(SimplifyMesh(quarter, {.Ratio = 0.25f, .MaxError = 0.05f}), 0.05f);
    EXPECT_LE(quarter.Indices.size(), sphere.Indices.size() / 4);
    EXPECT_NEAR(GetVolume(quarter) / GetVolume(sphere), 1.0, 0.03);
    ExpectSolid(quarter, 0);
    for (std::size_t vertex = 0; vertex < quarter.Positions.size(); ++vertex)
        ASSERT_THAT(quarter.Normals[vertex], IsNear(quarter.Positions[vertex]));

    SimplifyMesh(strict, {.Ratio = 0.25f, .MaxError = 1e-6f});
    EXPECT_EQ(strict.Indices.size(), sphere.Indices.size());
    SimplifyMesh(grid, {.Ratio = 0.0f, .KeepBoundary = true});
    EXPECT_THAT(Analyze(Welded(grid)).BoundaryEdges, SizeIs(64));
    EXPECT_THAT(grid.Normals, testing::AllOf(SizeIs(testing::Lt(100)), Each(glm::vec3(0, 1, 0))));
}

} // namespace
} // namespace Facet::Testing
