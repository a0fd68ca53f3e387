#include "Assets/Import/Assimp/Scene.h"
#include "Assets/Import/Formats.h"
#include "Assets/Import/Words.h"
#include "Core/Format.h"

#include <cstring>
#include <set>

// assimp allocates an array at its declared length, and recurses as deep as records and nodes nest, so all are checked
// first.
namespace Facet {
namespace {

constexpr std::string_view BinaryMark = "Kaydara FBX Binary";
constexpr int MaxDepth = 64;
constexpr std::uint64_t BestDeflateRatio = 1032;

/// When strict, assimp refuses a header with a later version, though it reads such files. So they are given this one.
constexpr std::int32_t LatestVersion = 7400;

/// The scene's nodes, which FBX calls models, and what is connected to each.
class Hierarchy {
public:
    /// Takes a record's name and its whole numbers. A connection to a property has a fourth value.
    void Note(std::string_view record, std::span<const std::int64_t> ids, std::size_t valueCount) {
        if (record == "Model" && !ids.empty())
            m_Nodes.insert(ids[0]);
        else if (record == "C" && ids.size() == 2 && valueCount == 3)
            m_Children.emplace(ids[1], ids[0]);
        m_IsAnimated |= record == "AnimationCurve";
    }

    bool IsAnimated() const { return m_IsAnimated; }

    Result<> Check() const {
        constexpr int MaxGenerations = 500;
        std::vector<std::pair<std::int64_t, int>> reached{{0, 0}};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const auto [parent, generation] = reached[next];
            // assimp copies a node, with all below it, for each connection to it.
            if (generation > MaxGenerations || reached.size() > 2 * m_Nodes.size() + 1)
                return MakeError("a node is its own ancestor, has many parents, or is over {} deep", MaxGenerations);
            for (auto [link, end] = m_Children.equal_range(parent); link != end; ++link) {
                if (m_Nodes.contains(link->second))
                    reached.emplace_back(link->second, generation + 1);
            }
        }
        return {};
    }

private:
    std::set<std::int64_t> m_Nodes;
    std::multimap<std::int64_t, std::int64_t> m_Children;
    bool m_IsAnimated = false;
};

class BinaryCheck {
public:
    BinaryCheck(std::string_view bytes, Hierarchy& hierarchy) : m_Bytes(bytes), m_Hierarchy(hierarchy) {}

    Result<std::string> Run() {
        constexpr std::uint64_t VersionOffset = 23, FirstWideVersion = 7500;
        m_Offset = VersionOffset;
        m_FieldSize = Take(4) >= FirstWideVersion ? 8 : 4;
        const Result<> checked = CheckRecords(m_Bytes.size(), 0);
        return checked ? Result<std::string>(std::move(m_Bytes)) : checked.GetError();
    }

private:
    bool HasRoom(std::uint64_t size) const { return m_Offset <= m_Bytes.size() && size <= m_Bytes.size() - m_Offset; }

    /// Zero past the end, where the offset then stays.
    std::uint64_t Take(std::size_t size) {
        std::uint64_t value = 0;
        if (HasRoom(size))
            std::memcpy(&value, &m_Bytes[m_Offset], size);
        m_Offset += size;
        return value;
    }

    /// A list ends with a record of zeroes.
    Result<> CheckRecords(std::uint64_t listEnd, int depth) {
        if (depth > MaxDepth)
            return MakeError("it nests more than {} deep", MaxDepth);
        do {
            const std::uint64_t end = Take(m_FieldSize), properties = Take(m_FieldSize);
            Take(m_FieldSize);
            const std::uint64_t nameLength = Take(1);
            m_Offset += nameLength;
            if (m_Offset > listEnd || end > listEnd)
                return Error{"it is cut off or damaged: a record passes its end"};
            if (end == 0)
                return {};
            const std::string_view name = std::string_view(m_Bytes).substr(m_Offset - nameLength, nameLength);
            m_Ids.clear();
            for (std::uint64_t property = 0; property < properties; ++property) {
                if (Result<> checked = CheckProperty(); !checked)
                    return checked;
            }
            m_Hierarchy.Note(name, m_Ids, properties);
            if (name == "FBXVersion")
                LowerVersion();
            if (Result<> checked = m_Offset < end ? CheckRecords(end, depth + 1) : Result<>(); !checked)
                return checked;
            if (m_Offset != end)
                return Error{"it is damaged: a record's length is wrong"};
        } while (depth == 0 || m_Offset < listEnd);
        return {};
    }

    /// It is the last value that was passed.
    void LowerVersion() {
        m_Offset -= sizeof LatestVersion;
        if (Take(sizeof LatestVersion) > LatestVersion && m_Bytes[m_Offset - sizeof LatestVersion - 1] == 'I')
            std::memcpy(&m_Bytes[m_Offset - sizeof LatestVersion], &LatestVersion, sizeof LatestVersion);
    }

    Result<> CheckProperty() {
        const auto type = static_cast<char>(Take(1));
        const auto isOneOf = [&](std::string_view types) { return types.find(type) != std::string_view::npos; };
        std::uint64_t size = isOneOf("Ccb") ? 1 : isOneOf("Y") ? 2 : isOneOf("IFif") ? 4 : 8;
        if (isOneOf("SR")) {
            size = Take(4);
        } else if (isOneOf("cbifdl")) {
            const std::uint64_t count = Take(4), isDeflated = Take(4), stored = Take(4);
            if (count * size > std::min(stored * (isDeflated ? BestDeflateRatio : 1), std::uint64_t{MaxModelBytes}))
                return MakeError("it declares an array of {} values, which its {} bytes cannot hold", count, stored);
            size = stored;
        } else if (!isOneOf("CYIFDL")) {
            return Error{"it is damaged: a value has an unknown type"};
        }
        if (!HasRoom(size))
            return Error{"it is cut off or damaged: a value passes its end"};
        if (type == 'L')
            m_Ids.push_back(static_cast<std::int64_t>(Take(size)));
        else
            m_Offset += size;
        return {};
    }

    std::string m_Bytes;
    Hierarchy& m_Hierarchy;
    std::uint64_t m_Offset = 0;
    std::size_t m_FieldSize = 4;
    std::vector<std::int64_t> m_Ids; ///< Of the current record.
};

/// For a line such as `C: "OO",2,3`.
void NoteRecord(std::string_view line, Hierarchy& hierarchy) {
    const std::size_t colon = line.find(':');
    const std::string_view name = Trim(line.substr(0, colon));
    if (colon == std::string_view::npos || (name != "Model" && name != "C" && name != "AnimationCurve"))
        return;
    std::vector<std::int64_t> ids;
    std::size_t values = 0;
    for (std::size_t comma = colon; comma != std::string_view::npos; comma = line.find(','), ++values) {
        line.remove_prefix(comma + 1);
        if (const auto id = ToNumber<std::int64_t>(Trim(line.substr(0, line.find(',')))))
            ids.push_back(*id);
    }
    hierarchy.Note(name, ids, values);
}

/// Whether each string in the line is Base64. assimp frees an embedded picture twice if it is not.
bool HoldsBase64(std::string_view line) {
    for (std::size_t open = 0; (open = line.find('"')) != std::string_view::npos;) {
        line.remove_prefix(open + 1);
        const auto isDigit = [](char letter) {
            return (letter >= '/' && letter <= '9') || ((letter | 32) >= 'a' && (letter | 32) <= 'z') || letter == '+';
        };
        const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(line, isDigit) - line.begin());
        const std::size_t close = line.find_first_not_of('=', digits);
        if (close == std::string_view::npos || line[close] != '"' || close > digits + 2 ||
            (close > digits && close % 4 != 0))
            return false;
        line.remove_prefix(close + 1);
    }
    return true;
}

/// Returns the text with plain line ends.
Result<std::string> CheckText(std::string_view bytes, Hierarchy& hierarchy) {
    std::string text;
    text.reserve(bytes.size() + 1);
    int depth = 0;
    bool inString = false, inContent = false;
    Lines lines(bytes);
    for (std::string_view line; lines.Next(line);) {
        std::string_view value = line;
        const bool isLater = TakeWord(value) == "FBXVersion:" && ToNumber(Trim(value)) > LatestVersion;
        text.append(isLater ? fmt::format("FBXVersion: {}", LatestVersion) : line) += '\n';
        NoteRecord(line, hierarchy);
        if (const std::string_view start = Trim(line.substr(0, line.find('"')));
            start.find(':') != std::string_view::npos)
            inContent = start.starts_with("Content:");
        if (inContent && !HoldsBase64(line))
            return MakeError("line {}: an embedded picture is damaged", lines.GetNumber());
        for (std::size_t place = 0; place < line.size() && (inString || line[place] != ';'); ++place) {
            inString ^= line[place] == '"';
            if (inString)
                continue;
            depth += (line[place] == '{') - (line[place] == '}');
            if (depth > MaxDepth)
                return MakeError("line {}: it nests more than {} deep", lines.GetNumber(), MaxDepth);
            if (line[place] != '*')
                continue;
            // Each value takes a digit and a comma.
            const std::string_view rest = line.substr(place + 1);
            const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
            if (!digits.empty() && *ToNumber(digits.substr(0, 20)) * 2.0 > double(rest.size() + lines.GetRest().size()))
                return MakeError("line {}: it declares an array of {} values, which the file cannot hold",
                                 lines.GetNumber(), Quote(digits));
        }
    }
    if (depth != 0 || inString)
        return Error{"it is cut off or damaged: its braces or quotes do not pair up"};
    return text;
}

template <class T>
Result<T> ConvertFbx(ModelFile& file, Result<T> (*convert)(ModelFile&, AssimpInput)) {
    Hierarchy hierarchy;
    const std::string_view bytes = file.GetBytes();
    const Result<std::string> checked =
        bytes.starts_with(BinaryMark) ? BinaryCheck(bytes, hierarchy).Run() : CheckText(bytes, hierarchy);
    if (const Result<> sound = checked ? hierarchy.Check() : checked.GetError(); !sound)
        return sound.GetError();
    AssimpInput input{AssimpFormat::Fbx, *checked};
    if (hierarchy.IsAnimated())
        input.Warnings.emplace_back("Its animations are left out: only those of glTF files are read");
    return convert(file, std::move(input));
}

} // namespace

bool IsFbx(std::string_view bytes) {
    return bytes.starts_with(BinaryMark) || bytes.substr(0, 1024).find("FBXHeaderExtension:") != std::string_view::npos;
}

Result<Model> LoadFbx(ModelFile& file) {
    return ConvertFbx(file, ImportModel);
}

Result<PolygonMesh> LoadFbxPolygons(ModelFile& file) {
    return ConvertFbx(file, ImportPolygons);
}

} // namespace Facet
