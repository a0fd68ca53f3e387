#pragma once

#include <Facet/Core/ByteView.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

// One tetrahedron, with legs of 2 along the axes and a volume of 4/3, in each format.
namespace Facet::Testing {

inline constexpr std::array<std::array<float, 3>, 4> TetrahedronCorners{{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}, {0, 0, 2}}};
inline constexpr std::array<std::array<std::int32_t, 3>, 4> TetrahedronFaces{
    {{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {2, 0, 3}}};

inline std::string ToBytes(ByteView view) {
    return {reinterpret_cast<const char*>(view.data()), view.size()};
}

template <class Number>
std::string Pack(Number number, bool bigEndian = false) {
    std::string bytes = ToBytes({&number, sizeof number});
    if (bigEndian)
        std::ranges::reverse(bytes);
    return bytes;
}

inline std::string Replace(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t place = 0; (place = text.find(from, place)) != std::string::npos; place += to.size())
        text.replace(place, from.size(), to);
    return text;
}

inline std::string MakeObj() {
    return "v 0 0 0\nv 2 0 0\nv 0 2 0\nv 0 0 2\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";
}

inline std::string MakePlyHeader(const std::string& format) {
    return "ply\nformat " + format +
           " 1.0\nelement vertex 4\nproperty float x\ncomment between properties\nproperty float y\nproperty float z\n"
           "element face 4\nproperty list uchar int vertex_indices\nend_header\n";
}

inline std::string MakeTextPly() {
    return MakePlyHeader("ascii") + "0 0 0\n2 0 0\n0 2 0\n0 0 2\n3 0 2 1\n3 0 1 3\n3 1 2 3\n3 2 0 3\n";
}

inline std::string MakeBinaryPly(bool bigEndian = false) {
    std::string file = MakePlyHeader(bigEndian ? "binary_big_endian" : "binary_little_endian");
    for (const auto& [x, y, z] : TetrahedronCorners)
        file += Pack(x, bigEndian) + Pack(y, bigEndian) + Pack(z, bigEndian);
    for (const auto& [a, b, c] : TetrahedronFaces)
        file += '\3' + Pack(a, bigEndian) + Pack(b, bigEndian) + Pack(c, bigEndian);
    return file;
}

inline std::string MakeTextStl() {
    std::string file = "solid a tetrahedron\n";
    for (const auto& face : TetrahedronFaces) {
        file += "facet normal 0 0 0\nouter loop\n";
        for (const std::int32_t vertex : face) {
            const auto [x, y, z] = TetrahedronCorners.begin()[vertex];
            file +=
                "vertex " + std::to_string(int(x)) + ' ' + std::to_string(int(y)) + ' ' + std::to_string(int(z)) + '\n';
        }
        file += "endloop\nendfacet\n";
    }
    return file + "endsolid\n";
}

inline std::string MakeBinaryStl(std::string title = "solid, but binary", std::uint16_t color = 0) {
    title.resize(80, ' ');
    std::string file = title + Pack(4);
    for (const auto& face : TetrahedronFaces) {
        file += std::string(12, '\0');
        for (const std::int32_t vertex : face)
            file += ToBytes(TetrahedronCorners.begin()[vertex]);
        file += Pack(color);
    }
    return file;
}

/// In centimetres and with +Z up. It is red, under a parent that is one metre up.
inline std::string MakeTextFbx() {
    return R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXVersion: 7700
}
GlobalSettings:  {
    Properties70:  {
        P: "UpAxis", "int", "Integer", "",2
        P: "FrontAxis", "int", "Integer", "",1
        P: "FrontAxisSign", "int", "Integer", "",-1
        P: "CoordAxis", "int", "Integer", "",0
        P: "UnitScaleFactor", "double", "Number", "",1
    }
}
Objects:  {
    Geometry: 1, "Geometry::Shape", "Mesh" {
        Vertices: *12 {
            a: 0,0,0,200,0,0,0,200,0,0,0,200
        }
        PolygonVertexIndex: *12 {
            a: 0,2,-2,0,1,-4,1,2,-4,2,0,-4
        }
        LayerElementMaterial: 0 {
            MappingInformationType: "AllSame"
            ReferenceInformationType: "IndexToDirect"
            Materials: *1 {
                a: 0
            }
        }
        Layer: 0 {
            LayerElement:  {
                Type: "LayerElementMaterial"
                TypedIndex: 0
            }
        }
    }
    Model: 2, "Model::Child", "Mesh" {
        Version: 232
    }
    Model: 3, "Model::Parent", "Null" {
        Properties70:  {
            P: "Lcl Translation", "Lcl Translation", "", "A",0,0,100
        }
    }
    Material: 4, "Material::Red", "" {
        ShadingModel: "phong"
        Properties70:  {
            P: "DiffuseColor", "Color", "", "A",1,0,0
        }
    }
}
Connections:  {
    C: "OO",3,0
    C: "OO",2,3
    C: "OO",1,2
    C: "OO",4,2
}
)";
}

/// `vertexCount` is what its array of positions declares.
inline std::string MakeBinaryFbx(std::uint32_t vertexCount = 4) {
    std::string file = std::string("Kaydara FBX Binary  \0\x1A\0", 23) + Pack(7400);
    const auto add = [&](const std::string& name, std::initializer_list<std::string> values, auto... addChildren) {
        std::string properties;
        for (const std::string& value : values)
            properties += value;
        const std::size_t start = file.size();
        file += Pack(0) + Pack(std::uint32_t(values.size())) + Pack(std::uint32_t(properties.size())) +
                static_cast<char>(name.size()) + name + properties;
        (addChildren(), ...);
        file.append(sizeof...(addChildren) * 13, '\0');
        file.replace(start, 4, Pack(std::uint32_t(file.size())));
    };
    const auto text = [](const std::string& value) { return 'S' + Pack(std::uint32_t(value.size())) + value; };
    const auto id = [](std::int64_t value) { return 'L' + Pack(value); };
    const std::array<double, 12> positions{0, 0, 0, 200, 0, 0, 0, 200, 0, 0, 0, 200};
    const std::array corners{0, 2, ~1, 0, 1, ~3, 1, 2, ~3, 2, 0, ~3};

    add("FBXHeaderExtension", {}, [&] { add("FBXVersion", {'I' + Pack(7700)}); });
    add("Objects", {}, [&] {
        add("Geometry", {id(1), text({"Shape\0\1Geometry", 15}), text("Mesh")}, [&] {
            add("Vertices", {'d' + Pack(3 * vertexCount) + Pack(0) + Pack(96) + ToBytes(positions)});
            add("PolygonVertexIndex", {'i' + Pack(12) + Pack(0) + Pack(48) + ToBytes(corners)});
        });
        add("Model", {id(2), text({"Shape\0\1Model", 12}), text("Mesh")}, [&] { add("Version", {'I' + Pack(232)}); });
    });
    add("Connections", {}, [&] {
        add("C", {text("OO"), id(2), id(0)});
        add("C", {text("OO"), id(1), id(2)});
    });
    return file + std::string(13, '\0');
}

} // namespace Facet::Testing
