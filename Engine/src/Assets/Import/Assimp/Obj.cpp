#include "Assets/Import/Assimp/Mtl.h"
#include "Assets/Import/Formats.h"
#include "Assets/Import/Words.h"
#include "Core/Format.h"

#include <spdlog/fmt/compile.h>

// assimp silently drops a vertex whose line is indented, follows a byte-order mark or has a number like ".5", and with
// it shifts every later index; it also ignores a wrong index of a normal. So it is given a checked and tidied text.
namespace Facet {
namespace {

/// assimp's time grows with the square of their number.
constexpr std::size_t MaxMaterials = 16384;
constexpr std::size_t LinesPerReport = std::size_t{1} << 16;

/// The positions, the texture coordinates or the normals.
struct VertexList {
    const char* Name;
    std::int64_t Count = 0;
    std::int64_t Highest = 0; ///< Of the indices so far, which may run ahead of the list.
    std::size_t HighestLine = 0;
    std::string Text{};
};

class ObjCheck {
public:
    /// Without `tidies`, it only gathers the polygons.
    ObjCheck(ModelFile& file, bool tidies) : m_File(file), m_Lines(file.GetBytes()), m_Tidies(tidies) {}

    Result<> Run() {
        for (std::string_view statement; m_Lines.NextStatement(statement);) {
            if (const Result<> read = ReadStatement(statement); !read)
                return MakeError("line {}: {}", m_Lines.GetNumber(), read.GetError().Message);
            if (m_Lines.GetNumber() % LinesPerReport == 0 && !m_File.Report(GetPartRead() * (m_Tidies ? 0.2f : 1.0f)))
                return Error{};
        }
        for (const VertexList& list : m_Lists) {
            if (list.Highest > list.Count)
                return MakeError("line {}: index {} is out of range: there are {} {}", list.HighestLine, list.Highest,
                                 list.Count, list.Name);
        }
        return m_Lists[0].Count > 0 ? Result<>() : Error{"it holds no vertices"};
    }

    PolygonMesh TakePolygons() { return std::move(m_Polygons); }
    MaterialLibrary GetMaterials() const { return GatherMaterials(m_File, m_Libraries, m_Materials); }

    std::string TakeText() {
        std::string text = "mtllib library.mtl\n";
        const auto out = std::back_inserter(text);
        for (std::size_t vertex = 0; vertex < m_Polygons.Positions.size(); ++vertex) {
            const glm::vec3 position = m_Polygons.Positions[vertex];
            fmt::format_to(out, FMT_COMPILE("v {} {} {}"), position.x, position.y, position.z);
            if (const glm::vec3 color = vertex < m_Colors.size() ? m_Colors[vertex] : glm::vec3(1.0f);
                !m_Colors.empty())
                fmt::format_to(out, FMT_COMPILE(" {} {} {}"), color.r, color.g, color.b);
            text += '\n';
        }
        // The normals of a point cloud go with its vertices only if there are as many.
        const bool hasNormals = !m_Elements.empty() || m_Lists[2].Count == m_Lists[0].Count;
        return text.append(m_Lists[1].Text).append(hasNormals ? m_Lists[2].Text : "").append(m_Elements);
    }

private:
    float GetPartRead() const {
        return 1.0f - static_cast<float>(m_Lines.GetRest().size()) / static_cast<float>(m_File.GetBytes().size());
    }

    Result<> ReadStatement(std::string_view rest) {
        const std::string_view keyword = TakeWord(rest);
        if (keyword == "v")
            return ReadPosition(rest);
        if (keyword == "f" || keyword == "l" || keyword == "p")
            return ReadElement(keyword[0], rest);
        if (keyword == "vt" || keyword == "vn")
            return ReadAttribute(keyword, rest);
        if (keyword == "o" || (keyword == "g" && !rest.empty()))
            m_Group = TidyName(rest);
        else if (keyword == "usemtl")
            m_Material = TidyName(rest);
        else if (keyword == "mtllib" && !rest.empty())
            m_Libraries.emplace(Trim(rest));
        return {};
    }

    Result<> ReadPosition(std::string_view rest) {
        // A fourth number is the weight of a curve's control point; three more are a colour.
        std::array<float, 6> numbers{};
        const Result<std::size_t> count = ReadNumbers(rest, numbers, 3);
        if (!count)
            return MakeError("in a position, {}", count.GetError().Message);
        if (*count == 6) {
            m_Colors.resize(m_Polygons.Positions.size(), glm::vec3(1.0f));
            m_Colors.emplace_back(numbers[3], numbers[4], numbers[5]);
        }
        m_Polygons.Positions.emplace_back(numbers[0], numbers[1], numbers[2]);
        ++m_Lists[0].Count;
        return {};
    }

    Result<> ReadAttribute(std::string_view keyword, std::string_view rest) {
        VertexList& list = m_Lists[keyword == "vt" ? 1 : 2];
        ++list.Count;
        std::array<float, 3> numbers{};
        if (const Result<std::size_t> count = ReadNumbers(rest, numbers, 0); !count)
            return count.GetError();
        if (m_Tidies)
            fmt::format_to(std::back_inserter(list.Text), FMT_COMPILE("{} {} {} {}\n"), keyword, numbers[0], numbers[1],
                           numbers[2]);
        return {};
    }

    /// Counted from 1, or 0 if the text is empty.
    Result<std::int64_t> ReadIndex(std::string_view text, VertexList& list) const {
        const std::optional<std::int64_t> written = text.empty() ? 0 : ToNumber<std::int64_t>(text);
        if (!written)
            return MakeError("{} is not an index", Quote(text));
        const std::int64_t index = *written < 0 ? list.Count + 1 + *written : *written;
        if (index < 1 && (!text.empty() || &list == m_Lists.data()))
            return MakeError("index {} is out of range: there are {} {} so far, counted from 1", *written, list.Count,
                             list.Name);
        if (index > list.Highest) {
            list.Highest = index;
            list.HighestLine = m_Lines.GetNumber();
        }
        return index;
    }

    Result<> ReadElement(char kind, std::string_view rest) {
        m_Corners.clear();
        for (std::string_view word; !(word = TakeWord(rest)).empty();) {
            std::array<std::int64_t, 3>& corner = m_Corners.emplace_back();
            for (std::size_t list = 0; list < 3 && !word.empty(); ++list) {
                const std::size_t length = std::min(word.find('/'), word.size());
                const Result<std::int64_t> index = ReadIndex(word.substr(0, length), m_Lists[list]);
                if (!index)
                    return index.GetError();
                corner[list] = *index;
                word.remove_prefix(std::min(length + 1, word.size()));
            }
        }
        if (m_Corners.empty())
            return {};
        if (m_Tidies)
            return WriteElement(kind);
        if (kind == 'f') {
            for (const auto& corner : m_Corners)
                m_Polygons.Corners.push_back(static_cast<std::uint32_t>(corner[0] - 1));
            m_Polygons.FaceStarts.push_back(static_cast<std::uint32_t>(m_Polygons.Corners.size()));
        }
        return {};
    }

    Result<> WriteElement(char kind) {
        // Only now, as assimp loses the points of a file that has a group but no element.
        if (m_Group)
            m_Elements += fmt::format("g {}\n", *std::exchange(m_Group, {}));
        if (m_Material) {
            m_Elements += fmt::format("usemtl {}\n", *m_Material);
            m_Materials.insert(*std::exchange(m_Material, {}));
            if (m_Materials.size() > MaxMaterials)
                return MakeError("it uses more than {} materials", MaxMaterials);
        }

        m_Elements += m_Corners.size() == 1 ? 'p' : kind;
        for (const auto& [position, texCoord, normal] : m_Corners) {
            const auto write = [&](char before, std::int64_t index) {
                const fmt::format_int digits(index);
                m_Elements += before;
                m_Elements.append(digits.data(), index > 0 ? digits.size() : 0);
            };
            write(' ', position);
            if (kind == 'f' && (texCoord > 0 || normal > 0))
                write('/', texCoord);
            if (kind == 'f' && normal > 0)
                write('/', normal);
        }
        m_Elements += '\n';
        return {};
    }

    ModelFile& m_File;
    Lines m_Lines;
    bool m_Tidies;
    std::array<VertexList, 3> m_Lists{{{"vertices"}, {"texture coordinates"}, {"normals"}}};
    PolygonMesh m_Polygons;
    std::vector<glm::vec3> m_Colors;
    std::vector<std::array<std::int64_t, 3>> m_Corners;
    std::string m_Elements;
    std::optional<std::string> m_Group; ///< Like the material, it waits for the next element.
    std::optional<std::string> m_Material{UnnamedMaterial};
    std::set<std::string> m_Materials;
    std::set<std::string> m_Libraries;
};

} // namespace

bool IsObj(std::string_view bytes) {
    Lines lines(bytes.substr(0, 4096));
    std::array<float, 3> position{};
    for (std::string_view line; lines.Next(line);) {
        if (TakeWord(line) == "v" && ReadNumbers(line, position, 3))
            return true;
    }
    return false;
}

Result<Model> LoadObj(ModelFile& file) {
    std::string text;
    MaterialLibrary library;
    {
        ObjCheck check(file, true);
        if (const Result<> checked = check.Run(); !checked)
            return checked.GetError();
        text = check.TakeText();
        library = check.GetMaterials();
    }
    return ImportModel(file, {AssimpFormat::Obj, text, library.Text, library.Maps, std::move(library.Warnings)});
}

// From the check itself, as assimp drops the vertices that no face uses.
Result<PolygonMesh> LoadObjPolygons(ModelFile& file) {
    ObjCheck check(file, false);
    if (const Result<> checked = check.Run(); !checked)
        return checked.GetError();
    return check.TakePolygons();
}

} // namespace Facet
