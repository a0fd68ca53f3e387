#include "Geometry/MeshChecks.h"
#include "Support/CapturedLog.h"

#include <Facet/Geometry/Generators.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <random>
#include <set>

namespace Facet::Testing {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
using Face = std::vector<std::uint32_t>;

std::vector<Face> ListFaces(const PolygonMesh& mesh) {
    std::vector<Face> faces;
    for (std::uint32_t face = 0; face < mesh.GetFaceCount(); ++face)
        faces.emplace_back(mesh.GetFace(face).begin(), mesh.GetFace(face).end());
    return faces;
}

/// On a twisted cubic, where no three vertices lie on a line.
PolygonMesh Build(std::size_t vertexCount, const std::vector<Face>& faces) {
    PolygonMesh mesh;
    for (std::size_t vertex = 0; vertex < vertexCount; ++vertex)
        mesh.Positions.emplace_back(vertex, vertex * vertex, vertex * vertex * vertex);
    for (const Face& face : faces)
        mesh.AddFace(face);
    return mesh;
}

/// A ring of quads, with a half twist if `twisted`.
PolygonMesh MakeBand(bool twisted) {
    return Build(8, {{0, 2, 3, 1}, {2, 4, 5, 3}, {4, 6, 7, 5}, twisted ? Face{6, 1, 0, 7} : Face{6, 0, 1, 7}});
}

TEST(Topology, ACubeIsASphere) {
    const Topology cube = Analyze(MakePlatonicPolygons(PlatonicSolid::Cube));
    EXPECT_EQ(CountEdges(cube), (EdgeCounts{12, 0, 0}));
    EXPECT_TRUE(cube.IsClosed() && cube.IsManifold());
    EXPECT_EQ(cube.EulerCharacteristic, 2);
    EXPECT_EQ(cube.Genus, 0u);
    EXPECT_EQ(cube.PartCount, 1u);
}

TEST(Topology, TellsABandFromAMoebiusStrip) {
    const Topology band = Analyze(MakeBand(false)), strip = Analyze(MakeBand(true));
    EXPECT_THAT(band.BoundaryLoops, ElementsAre(ElementsAre(0, 2, 4, 6), ElementsAre(3, 1, 7, 5)));
    EXPECT_EQ(band.Genus, 0u);
    EXPECT_THAT(strip.BoundaryLoops, ElementsAre(SizeIs(8)));
    EXPECT_THAT(strip.InconsistentEdges, SizeIs(1));
    EXPECT_EQ(strip.Orientable, false);
    EXPECT_EQ(strip.Genus, std::nullopt);
    EXPECT_EQ(strip.EulerCharacteristic, 0);
}

TEST(Topology, FindsAnEdgeOfThreeFacesAndAVertexOfTwoFans) {
    const Adjacency book(Build(5, {{0, 1, 2}, {1, 0, 3}, {0, 1, 4}}));
    const Topology found = AnalyzeTopology(book);
    ASSERT_EQ(CountEdges(found), (EdgeCounts{0, 6, 1}));
    EXPECT_EQ(book.GetEdges()[found.NonManifoldEdges[0]].High, 1u);
    EXPECT_THAT(found.NonManifoldVertices, IsEmpty());
    EXPECT_EQ(found.Orientable, std::nullopt);

    const Topology bowTie = Analyze(Build(5, {{0, 1, 2}, {2, 3, 4}}));
    EXPECT_THAT(bowTie.NonManifoldVertices, ElementsAre(2));
    EXPECT_THAT(bowTie.BoundaryLoops, ElementsAre(ElementsAre(0, 1, 2), ElementsAre(2, 3, 4)));
    EXPECT_EQ(bowTie.PartCount, 1u);
}

TEST(Topology, ReportsDegenerateAndDuplicateFaces) {
    // A quad with a doubled corner is a triangle; faces that collapse further have no edges.
    const Topology tetrahedron =
        Analyze(Build(5, {{0, 2, 2, 1}, {0, 1, 3}, {1, 2, 3}, {2, 0, 3}, {0, 0, 1}, {4, 4, 4}, {0, 1}, {}}));
    EXPECT_EQ(CountEdges(tetrahedron), (EdgeCounts{6, 0, 0}));
    EXPECT_THAT(tetrahedron.DegenerateFaces, ElementsAre(0, 4, 5, 6, 7));
    EXPECT_EQ(tetrahedron.UnusedVertexCount, 1u);
    EXPECT_EQ(tetrahedron.Genus, 0u);

    EXPECT_THAT(Analyze(Build(4, {{0, 1, 2}, {0, 2, 3}, {2, 1, 0}, {1, 2, 0}})).DuplicateFaces, ElementsAre(2, 3));
    EXPECT_THAT(Analyze({{{0, 0, 0}, {1, 1, 1}, {3, 3, 3}}, {0, 1, 2}, {0, 3}}).DegenerateFaces, ElementsAre(0));
}

TEST(Topology, ABadMeshIsLoggedAndEmpty) {
    CapturedLog log;
    EXPECT_EQ(Analyze({}).Genus, 0u);
    EXPECT_THAT(log.Take(), IsEmpty());
    EXPECT_EQ(Analyze(Build(3, {{0, 1, 3}})).FaceCount, 0u);
    EXPECT_THAT(log.Take(), ElementsAre(testing::HasSubstr("index 3 is out of range")));
}

TEST(Topology, AVertexOrAnEdgeMayHaveAnyNumberOfFaces) {
    constexpr std::uint32_t Count = 20000;
    std::vector<Face> book, fan;
    for (std::uint32_t face = 0; face < Count; ++face) {
        book.push_back({0, 1, face + 2});
        fan.push_back({0, face + 1, face + 2});
    }
    EXPECT_EQ(CountEdges(Analyze(Build(Count + 2, book))), (EdgeCounts{0, 2 * Count, 1}));
    EXPECT_THAT(Analyze(Build(Count + 2, fan)).BoundaryLoops, ElementsAre(SizeIs(Count + 2)));
}

class TopologyProperty : public testing::TestWithParam<unsigned> {
protected:
    std::uint32_t Pick(std::size_t count) { return static_cast<std::uint32_t>(m_Random() % count); }
    void Shuffle(auto& list) { std::ranges::shuffle(list, m_Random); }

    PolygonMesh PickSolid() {
        const int detail = 3 + static_cast<int>(Pick(5));
        switch (Pick(4)) {
        case 0: return Welded(MakeTorus(1.0f, 0.3f, detail, 10 - detail));
        case 1: return Welded(MakeUvSphere(1.0f, detail, detail));
        case 2: return Welded(MakeCylinder(1.0f, 1.0f, detail));
        default: return MakePlatonicPolygons(static_cast<PlatonicSolid>(Pick(5)));
        }
    }

    /// Faces of distinct vertices, few enough that they collide in every way.
    PolygonMesh PickSoup() {
        Face vertices(5 + Pick(8));
        std::iota(vertices.begin(), vertices.end(), 0u);
        std::vector<Face> faces(1 + Pick(14));
        for (Face& face : faces) {
            Shuffle(vertices);
            face.assign(vertices.begin(), vertices.begin() + 3 + Pick(4) / 3);
        }
        return Build(vertices.size(), faces);
    }

private:
    std::mt19937 m_Random{GetParam()};
};

INSTANTIATE_TEST_SUITE_P(, TopologyProperty, testing::Range(0u, 40u));

TEST_P(TopologyProperty, RemovingAFaceOpensOneHole) {
    const PolygonMesh solid = PickSolid();
    std::vector<Face> faces = ListFaces(solid);
    Shuffle(faces);
    const Face removed = faces.back();
    faces.pop_back();

    const Topology before = Analyze(solid), after = Analyze(Build(solid.Positions.size(), faces));
    EXPECT_EQ(CountEdges(after), (EdgeCounts{before.ManifoldEdgeCount - removed.size(), removed.size(), 0}));
    EXPECT_THAT(after.BoundaryLoops, ElementsAre(testing::UnorderedElementsAreArray(removed)));
    EXPECT_EQ(after.EulerCharacteristic, before.EulerCharacteristic - 1);
    EXPECT_EQ(after.Genus, *before.Genus);
}

TEST_P(TopologyProperty, TurningAFaceOverSpoilsItsEdgesAlone) {
    const PolygonMesh solid = PickSolid();
    std::vector<Face> faces = ListFaces(solid);
    Face& turned = faces[Pick(faces.size())];
    std::ranges::reverse(turned);
    const Topology after = Analyze(Build(solid.Positions.size(), faces));
    EXPECT_THAT(after.InconsistentEdges, SizeIs(turned.size()));
    EXPECT_EQ(after.Genus, *Analyze(solid).Genus);
}

TEST_P(TopologyProperty, GluingAtNoneOneOrTwoVertices) {
    const PolygonMesh one = PickSolid(), other = PickSolid();
    const Topology first = Analyze(one), second = Analyze(other);
    const std::size_t edges = first.ManifoldEdgeCount + second.ManifoldEdgeCount;
    const std::uint32_t face = Pick(one.GetFaceCount()), otherFace = one.GetFaceCount() + Pick(other.GetFaceCount());
    PolygonMesh both = one;
    both.Append(other, {10.0f, 0.0f, 0.0f});
    const auto glue = [&](std::size_t corner) {
        both.Positions[both.GetFace(otherFace)[corner]] = both.Positions[both.GetFace(face)[corner]];
        return Analyze(Welded(both));
    };

    const Topology apart = Analyze(both);
    EXPECT_EQ(apart.PartCount, 2u);
    EXPECT_EQ(apart.VertexParts.back(), 1u);
    EXPECT_EQ(apart.Genus, *first.Genus + *second.Genus);

    const Topology atVertex = glue(0);
    EXPECT_THAT(atVertex.NonManifoldVertices, ElementsAre(one.GetFace(face)[0]));
    EXPECT_EQ(CountEdges(atVertex), (EdgeCounts{edges, 0, 0}));
    EXPECT_EQ(atVertex.EulerCharacteristic, apart.EulerCharacteristic - 1);
    EXPECT_EQ(atVertex.PartCount, 1u);
    EXPECT_EQ(atVertex.Genus, std::nullopt);

    const Topology atEdge = glue(1);
    EXPECT_EQ(CountEdges(atEdge), (EdgeCounts{edges - 2, 0, 1}));
    EXPECT_THAT(atEdge.NonManifoldVertices, IsEmpty());
}

TEST_P(TopologyProperty, GluingAlongAHoleAddsTheHandles) {
    const PolygonMesh solid = PickSolid();
    std::vector<Face> faces = ListFaces(solid);
    Shuffle(faces);
    const Face rim = faces.back();
    faces.pop_back();
    const auto count = static_cast<std::uint32_t>(solid.Positions.size());
    for (Face twin : std::vector(faces)) {
        std::ranges::reverse(twin);
        for (std::uint32_t& vertex : twin)
            vertex += std::ranges::count(rim, vertex) > 0 ? 0 : count;
        faces.push_back(twin);
    }
    const Topology glued = Analyze(Build(2 * count, faces));
    EXPECT_TRUE(glued.IsClosed());
    EXPECT_THAT(glued.InconsistentEdges, IsEmpty());
    EXPECT_EQ(glued.Genus, 2 * *Analyze(solid).Genus);
}

TEST_P(TopologyProperty, ShufflingChangesNoFigure) {
    const auto figures = [](const Topology& found) {
        return std::tuple(CountEdges(found), found.NonManifoldVertices.size(), found.InconsistentEdges.size(),
                          found.BoundaryLoops.size(), found.PartCount, found.DuplicateFaces.size(),
                          found.EulerCharacteristic, found.Orientable, found.Genus);
    };
    for (const PolygonMesh& mesh : {PickSolid(), PickSoup(), PickSoup(), MakeBand(true)}) {
        Face places(mesh.Positions.size());
        std::iota(places.begin(), places.end(), 0u);
        Shuffle(places);
        std::vector<Face> faces = ListFaces(mesh);
        Shuffle(faces);
        for (Face& face : faces) {
            std::ranges::rotate(face, face.begin() + Pick(face.size()));
            for (std::uint32_t& vertex : face)
                vertex = places[vertex];
        }
        EXPECT_EQ(figures(Analyze(Build(places.size(), faces))), figures(Analyze(mesh)));
    }
}

TEST_P(TopologyProperty, AgreesWithTheDefinitions) {
    const PolygonMesh soup = PickSoup();
    using Edge = std::set<std::uint32_t>;
    std::map<Edge, std::set<std::uint32_t>> facesAt;
    std::set<std::set<Edge>> distinctFaces;
    for (std::uint32_t face = 0; face < soup.GetFaceCount(); ++face) {
        std::set<Edge> edges;
        const std::span<const std::uint32_t> vertices = soup.GetFace(face);
        for (std::size_t corner = 0; corner < vertices.size(); ++corner)
            facesAt[*edges.insert({vertices[corner], vertices[(corner + 1) % vertices.size()]}).first].insert(face);
        distinctFaces.insert(edges);
    }
    EdgeCounts counts{};
    for (const auto& [edge, faces] : facesAt)
        ++counts[faces.size() == 2 ? 0 : faces.size() == 1 ? 1 : 2];

    const Adjacency adjacency(soup);
    Face pinched;
    for (std::uint32_t vertex = 0; vertex < soup.Positions.size(); ++vertex) {
        std::set<std::uint32_t> fan;
        const auto isInFan = [&](std::uint32_t face) { return fan.empty() || fan.contains(face); };
        for (std::uint32_t round = 0; round < soup.GetFaceCount(); ++round) {
            for (const auto& [edge, faces] : facesAt) {
                if (edge.contains(vertex) && std::ranges::any_of(faces, isInFan))
                    fan.insert(faces.begin(), faces.end());
            }
        }
        const auto uses = static_cast<std::size_t>(std::ranges::count(soup.Corners, vertex));
        EXPECT_THAT(adjacency.GetCornersAt(vertex), SizeIs(uses));
        if (fan.size() < uses)
            pinched.push_back(vertex);
    }
    for (const MeshEdge& edge : adjacency.GetEdges()) {
        std::set<std::uint32_t> ring;
        for (std::uint32_t side = edge.Corner; ring.insert(adjacency.GetFace(side)).second;)
            side = adjacency.GetNextOnEdge(side);
        EXPECT_EQ(ring, facesAt.at({edge.Low, edge.High}));
    }

    const Topology found = AnalyzeTopology(adjacency);
    EXPECT_EQ(CountEdges(found), counts);
    EXPECT_EQ(found.NonManifoldVertices, pinched);
    EXPECT_THAT(found.DuplicateFaces, SizeIs(soup.GetFaceCount() - distinctFaces.size()));
}

TEST_P(TopologyProperty, FacesThatRepeatVerticesStillAddUp) {
    for (int round = 0; round < 50; ++round) {
        std::vector<Face> faces(1 + Pick(3));
        for (Face& face : faces) {
            face.resize(Pick(8));
            std::ranges::generate(face, [&] { return Pick(6); });
        }
        const Topology found = Analyze(Build(6, faces));
        std::size_t onLoops = 0;
        for (const Face& loop : found.BoundaryLoops)
            onLoops += loop.size();
        EXPECT_TRUE(!found.NonManifoldEdges.empty() || onLoops == found.BoundaryEdges.size());
        if (found.Genus) {
            EXPECT_EQ(found.EulerCharacteristic + std::ssize(found.BoundaryLoops),
                      2 * (std::int64_t{found.PartCount} - *found.Genus));
        }
    }
}

} // namespace
} // namespace Facet::Testing
