#include "Assets/Import/Formats.h"
#include "Assets/Import/Parts.h"
#include "Assets/Import/Pictures.h"
#include "Assets/Import/Ply/Header.h"
#include "Assets/Import/Words.h"
#include "Core/Format.h"

#include <bit>
#include <cmath>
#include <cstring>

// Not through assimp, whose reader (5.2) garbles a binary body that starts with byte 10, keeps one triangle of a strip,
// and gives a vertex the texture coordinates of whichever face comes last. Checking its input took the same walk.
namespace Facet {
namespace {

using namespace Ply;

constexpr std::uint64_t RecordsPerReport = std::uint64_t{1} << 16;

/// Gives the body's values in turn. After a failure, they are zero.
class Values {
public:
    explicit Values(const Header& header)
        : m_Rest(header.Body), m_IsText(header.Stored == Encoding::Text),
          m_Swaps((header.Stored == Encoding::BigEndian) != (std::endian::native == std::endian::big)) {}

    double Take(Type type) {
        if (m_IsText)
            return TakeText();
        switch (type) {
        case Type::Int8: return TakeBinary<std::int8_t>();
        case Type::UInt8: return TakeBinary<std::uint8_t>();
        case Type::Int16: return TakeBinary<std::int16_t>();
        case Type::UInt16: return TakeBinary<std::uint16_t>();
        case Type::Int32: return TakeBinary<std::int32_t>();
        case Type::UInt32: return TakeBinary<std::uint32_t>();
        case Type::Float: return TakeBinary<float>();
        case Type::Double: break;
        }
        return TakeBinary<double>();
    }

    void TakeList(const Property& property, std::vector<double>& list) {
        list.clear();
        const double length = Take(*property.Length);
        if (!(length >= 0.0 && length <= static_cast<double>(m_Rest.size())))
            return Fail(fmt::format("it declares a list of {}, which the file cannot hold", length));
        while (static_cast<double>(list.size()) < length && !m_Failure)
            list.push_back(Take(property.Value));
    }

    /// Keeps the first.
    void Fail(std::string cause) { m_Failure = m_Failure.value_or(std::move(cause)); }
    const std::optional<std::string>& GetFailure() const { return m_Failure; }
    std::string_view GetRest() const { return m_Rest; }

private:
    static constexpr const char* CutOff = "the file ends here: it is cut off, or a count is too large";

    double TakeText() {
        const std::string_view word = TakeWord(m_Rest);
        const std::optional<double> number = ToNumber(word);
        if (!number)
            Fail(word.empty() ? CutOff : Quote(word) + " is not a number");
        return number.value_or(0.0);
    }

    template <class Number>
    double TakeBinary() {
        std::array<char, sizeof(Number)> bytes{};
        if (m_Rest.size() < bytes.size()) {
            Fail(CutOff);
            return 0.0;
        }
        std::memcpy(bytes.data(), m_Rest.data(), bytes.size());
        m_Rest.remove_prefix(bytes.size());
        if (m_Swaps)
            std::ranges::reverse(bytes);
        return static_cast<double>(std::bit_cast<Number>(bytes));
    }

    std::string_view m_Rest;
    bool m_IsText;
    bool m_Swaps;
    std::optional<std::string> m_Failure;
};

/// What a property means.
enum Slot : std::uint8_t { X, Y, Z, NX, NY, NZ, U, V, Red, Green, Blue, Alpha, From, To, Indices, TexCoords, Unknown };

Slot FindSlot(const Property& property) {
    static const std::map<std::string_view, Slot> Slots{
        // clang-format off
        {"x", X}, {"y", Y}, {"z", Z}, {"nx", NX}, {"ny", NY}, {"nz", NZ},
        {"normal_x", NX}, {"normal_y", NY}, {"normal_z", NZ},
        {"u", U}, {"s", U}, {"texture_u", U}, {"texture_s", U}, {"v", V}, {"t", V}, {"texture_v", V}, {"texture_t", V},
        {"red", Red}, {"green", Green}, {"blue", Blue}, {"alpha", Alpha}, {"r", Red}, {"g", Green}, {"b", Blue},
        {"diffuse_red", Red}, {"diffuse_green", Green}, {"diffuse_blue", Blue}, {"vertex1", From}, {"vertex2", To},
        {"vertex_indices", Indices}, {"vertex_index", Indices}, {"texcoord", TexCoords},
        // clang-format on
    };
    const auto found = Slots.find(property.Name);
    return found != Slots.end() && (found->second >= Indices) == property.Length.has_value() ? found->second : Unknown;
}

/// One vertex, face or other element at a time.
struct Record {
    explicit Record(const Element& element) : Properties(element.Properties) {
        for (const Property& property : Properties) {
            const Slot slot = Slots.emplace_back(FindSlot(property));
            Has[slot] = true;
            if (slot >= Red && slot <= Alpha && property.Value < Type::Float)
                ColorRange[slot - Red] = property.Value == Type::UInt16 ? 65535.0 : 255.0;
        }
        Numbers[Alpha] = 1.0;
    }

    void Read(Values& values) {
        for (std::size_t place = 0; place < Slots.size(); ++place) {
            if (Properties[place].Length)
                values.TakeList(Properties[place], Lists[Slots[place] - Indices]);
            else
                Numbers[Slots[place]] = values.Take(Properties[place].Value);
        }
    }

    glm::dvec3 GetVector(Slot first) const { return {Numbers[first], Numbers[first + 1], Numbers[first + 2]}; }
    glm::vec4 GetColor() const { return glm::dvec4(GetVector(Red), Numbers[Alpha]) / ColorRange; }

    std::span<const Property> Properties;
    std::vector<Slot> Slots;
    std::array<bool, Unknown + 1> Has{};
    std::array<double, Unknown + 1> Numbers{};
    std::array<std::vector<double>, 3> Lists{}; ///< From `Indices` on.
    glm::dvec4 ColorRange{1.0};
};

class BodyReader {
public:
    BodyReader(const Header& header, ModelFile& file) : m_Header(header), m_File(file), m_Values(header) {
        for (const Element& element : header.Elements)
            m_VertexCount += element.Name == "vertex" ? static_cast<double>(element.Count) : 0.0;
    }

    Result<> Read() {
        for (const Element& element : m_Header.Elements) {
            if (Result<> read = ReadElement(element); !read)
                return read;
        }
        if (m_Header.Stored == Encoding::Text && !Trim(m_Values.GetRest()).empty() &&
            ToNumber(Trim(m_Values.GetRest()).substr(0, 1)))
            return Error{"it holds more numbers than its header declares"};
        return m_Mesh.Polygons.Positions.empty() ? Error{"it holds no vertices"} : Result<>();
    }

    PolygonMesh TakePolygons() { return std::move(m_Mesh.Polygons); }

    /// Where faces have attributes, each corner becomes a vertex.
    WrittenMesh TakeMesh() {
        for (std::uint32_t line = 0; line < m_Lines.GetFaceCount(); ++line)
            m_Mesh.Polygons.AddFace(m_Lines.GetFace(line));
        std::vector<std::uint32_t>& corners = m_Mesh.Polygons.Corners;
        if (m_CornerTexCoords.empty() && m_CornerColors.empty())
            return std::move(m_Mesh);
        const auto spread = [&]<class Value>(std::vector<Value>& list, std::vector<Value> byCorner) {
            for (std::size_t corner = byCorner.size(); corner < corners.size() && !list.empty(); ++corner)
                byCorner.push_back(list[corners[corner]]);
            byCorner.resize(byCorner.empty() ? 0 : corners.size(), Value(1.0f));
            list = std::move(byCorner);
        };
        spread(m_Mesh.Polygons.Positions, {});
        spread(m_Mesh.Attributes.Normals, {});
        spread(m_Mesh.Attributes.TexCoords, std::move(m_CornerTexCoords));
        spread(m_Mesh.Attributes.Colors, std::move(m_CornerColors));
        for (std::uint32_t corner = 0; corner < corners.size(); ++corner)
            corners[corner] = corner;
        return std::move(m_Mesh);
    }

private:
    Result<> ReadElement(const Element& element) {
        Record record(element);
        const auto add = element.Name == "vertex"      ? &BodyReader::AddVertex
                         : element.Name == "face"      ? &BodyReader::AddFace
                         : element.Name == "tristrips" ? &BodyReader::AddStrips
                         : element.Name == "edge"      ? &BodyReader::AddEdge
                                                       : nullptr;
        if (element.Name == "vertex" && (!record.Has[X] || !record.Has[Y] || !m_Mesh.Polygons.Positions.empty()))
            return Error{"it needs one element of vertices, with the properties x and y"};
        if (element.Name == "face" && element.Count > 0 && !record.Has[Indices])
            return Error{"its faces have no list called vertex_indices"};

        for (std::uint64_t index = 0; index < element.Count && !element.Properties.empty(); ++index) {
            record.Read(m_Values);
            if (add)
                (this->*add)(record);
            if (m_Values.GetFailure())
                return MakeError("{} {} of {}: {}", Quote(element.Name), index + 1, element.Count,
                                 *m_Values.GetFailure());
            const auto left = [&] { return float(m_Values.GetRest().size()) / float(m_Header.Body.size()); };
            if (index % RecordsPerReport == 0 && !m_File.Report(0.4f * (1.0f - left())))
                return Error{};
        }
        return {};
    }

    void AddVertex(const Record& record) {
        const glm::vec3& position = m_Mesh.Polygons.Positions.emplace_back(record.GetVector(X));
        if (!std::isfinite(position.x) || !std::isfinite(position.y) || !std::isfinite(position.z))
            m_Values.Fail(fmt::format("a position is not finite: ({}, {}, {})", position.x, position.y, position.z));
        if (record.Has[NX])
            m_Mesh.Attributes.Normals.emplace_back(record.GetVector(NX));
        if (record.Has[U] && record.Has[V])
            m_Mesh.Attributes.TexCoords.emplace_back(record.Numbers[U], record.Numbers[V]);
        if (record.Has[Red])
            m_Mesh.Attributes.Colors.push_back(record.GetColor());
    }

    void AddPolygon(std::span<const double> indices, PolygonMesh& polygons) {
        for (const double index : indices) {
            if (!(index >= 0.0 && index < m_VertexCount) || static_cast<std::uint32_t>(index) != index)
                return m_Values.Fail(
                    fmt::format("index {} is out of range: there are {} vertices", index, m_VertexCount));
            polygons.Corners.push_back(static_cast<std::uint32_t>(index));
        }
        polygons.FaceStarts.push_back(static_cast<std::uint32_t>(polygons.Corners.size()));
    }

    void AddFace(const Record& record) {
        const std::vector<double>& indices = record.Lists[0];
        const std::vector<double>& texCoords = record.Lists[1];
        const std::size_t first = m_Mesh.Polygons.Corners.size();
        AddPolygon(indices, m_Mesh.Polygons);
        if (texCoords.size() >= 2 * indices.size() && !indices.empty()) {
            m_CornerTexCoords.resize(first, glm::vec2(0.0f));
            for (std::size_t corner = 0; corner < indices.size(); ++corner)
                m_CornerTexCoords.emplace_back(texCoords[2 * corner], texCoords[2 * corner + 1]);
        }
        if (record.Has[Red] && m_Mesh.Attributes.Colors.empty())
            m_CornerColors.resize(first + indices.size(), record.GetColor());
    }

    /// An index of -1 starts a new strip; a repeated one only turns it.
    void AddStrips(const Record& record) {
        const std::vector<double>& indices = record.Lists[0];
        for (std::size_t place = 0, length = 0; place < indices.size(); ++place) {
            length = indices[place] == -1.0 ? 0 : length + 1;
            if (length < 3)
                continue;
            const std::array triangle{indices[place - 1 - length % 2], indices[place - 2 + length % 2], indices[place]};
            if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0])
                AddPolygon(triangle, m_Mesh.Polygons);
        }
    }

    void AddEdge(const Record& record) {
        if (record.Has[From] && record.Has[To])
            AddPolygon(std::array{record.Numbers[From], record.Numbers[To]}, m_Lines);
    }

    const Header& m_Header;
    ModelFile& m_File;
    Values m_Values;
    double m_VertexCount = 0.0;
    WrittenMesh m_Mesh;
    PolygonMesh m_Lines;
    std::vector<glm::vec2> m_CornerTexCoords;
    std::vector<glm::vec4> m_CornerColors;
};

} // namespace

bool IsPly(std::string_view bytes) {
    std::string_view start = Lines(bytes.substr(0, 64)).GetRest();
    return ToLowerCase(TakeWord(start)) == "ply" && bytes.find("end_header") != std::string_view::npos;
}

Result<Model> LoadPly(ModelFile& file) {
    const Result<Header> header = ReadHeader(file.GetBytes());
    if (!header)
        return header.GetError();
    BodyReader reader(*header, file);
    if (const Result<> read = reader.Read(); !read)
        return read.GetError();

    Model model{.Nodes = {{.Mesh = 0}}, .Meshes = {{}}, .Materials = {{.Factors = {.DoubleSided = true}}}};
    if (const auto image = header->Texture.empty() ? std::nullopt : Pictures(file, model).Load(header->Texture))
        model.Materials[0].Maps[static_cast<std::size_t>(SurfaceMap::BaseColor)] = ModelMap{*image};
    const Result<> added = AddParts(reader.TakeMesh(), model, 0, model.Meshes[0]);
    return added ? Result<Model>(std::move(model)) : added.GetError();
}

Result<PolygonMesh> LoadPlyPolygons(ModelFile& file) {
    const Result<Header> header = ReadHeader(file.GetBytes());
    if (!header)
        return header.GetError();
    BodyReader reader(*header, file);
    const Result<> read = reader.Read();
    return read ? Result<PolygonMesh>(reader.TakePolygons()) : read.GetError();
}

} // namespace Facet
