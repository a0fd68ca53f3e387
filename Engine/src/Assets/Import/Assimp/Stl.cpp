#include "Assets/Import/Assimp/Scene.h"
#include "Assets/Import/Formats.h"
#include "Assets/Import/Words.h"
#include "Core/Format.h"

#include <bit>
#include <cstring>

// assimp takes a file for binary only if its size is exact, and reads a cut-off text without a word. So every file is
// checked, and handed over as an exact binary one.
namespace Facet {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::size_t TitleSize = 80;
constexpr std::size_t HeaderSize = TitleSize + 4;

/// A normal, three positions and 16 bits that may be a colour.
constexpr std::size_t FacetSize = 50;

std::uint64_t GetStatedCount(std::string_view bytes) {
    std::uint32_t count = 0;
    std::memcpy(&count, &bytes[TitleSize], sizeof count);
    return count;
}

bool IsExactBinary(std::string_view bytes) {
    return bytes.size() >= HeaderSize && bytes.size() == HeaderSize + GetStatedCount(bytes) * FacetSize;
}

bool IsText(std::string_view bytes) {
    const std::string_view start = bytes.substr(0, 512);
    std::string_view rest = Lines(start).GetRest();
    return !IsExactBinary(bytes) && start.find('\0') == std::string_view::npos &&
           ToLowerCase(TakeWord(rest)).starts_with("solid");
}

Result<std::string> FromText(std::string_view text) {
    std::string binary(HeaderSize, '\0');
    std::array<float, 13> facet{};
    std::size_t corners = 0;
    bool hasEnded = false;
    Lines lines(text);
    for (std::string_view line; lines.Next(line);) {
        const auto fail = [&](std::string_view cause) { return MakeError("line {}: {}", lines.GetNumber(), cause); };
        for (std::string word; !(word = ToLowerCase(TakeWord(line))).empty();) {
            if (word.starts_with("solid") || word.starts_with("endsolid")) {
                hasEnded = word.starts_with("end");
                break;
            }
            if (word == "vertex" && corners < 3) {
                if (const auto read = ReadNumbers(line, std::span(facet).subspan(3 * ++corners, 3), 3); !read)
                    return fail("in a position, " + read.GetError().Message);
            } else if (word == "vertex" || (word == "endloop" && corners < 3)) {
                return fail("a facet does not have three vertices");
            } else if (word == "endloop") {
                binary.append(reinterpret_cast<const char*>(facet.data()), FacetSize);
                corners = 0;
            }
        }
    }
    if (!hasEnded || corners > 0)
        return Error{"it is cut off: it does not end with 'endsolid'"};
    const auto count = static_cast<std::uint32_t>((binary.size() - HeaderSize) / FacetSize);
    std::memcpy(&binary[TitleSize], &count, sizeof count);
    return binary;
}

Result<std::string> FromBinary(std::string_view bytes, std::vector<std::string>& warnings) {
    if (bytes.size() < HeaderSize)
        return MakeError("it is cut off: it does not start with 'solid', and a binary header has {} bytes", HeaderSize);
    const std::uint64_t count = GetStatedCount(bytes), room = (bytes.size() - HeaderSize) / FacetSize;
    if (count > room)
        return MakeError("it declares {} triangles, but the file has room for only {}", count, room);
    if (count < room)
        warnings.push_back(fmt::format("It declares {} triangles, though the file has room for {}", count, room));
    std::string binary(bytes.substr(0, HeaderSize + count * FacetSize));

    // Nothing else in the title may be taken for a byte-order mark or a colour.
    const std::size_t mark = bytes.substr(0, TitleSize - 4).find("COLOR=");
    const bool isMaterialise = mark != std::string_view::npos;
    std::string title(isMaterialise ? bytes.substr(mark, 10) : "");
    title.resize(TitleSize);
    binary.replace(0, TitleSize, title);
    // Materialise clears the top bit of a facet that has its own colour, but assimp expects it set.
    for (std::size_t end = HeaderSize + FacetSize; isMaterialise && end <= binary.size(); end += FacetSize) {
        if (binary[end - 2] != 0 || binary[end - 1] != 0)
            binary[end - 1] = static_cast<char>(binary[end - 1] ^ '\x80');
    }
    return binary;
}

template <class T>
Result<T> ConvertStl(ModelFile& file, Result<T> (*convert)(ModelFile&, AssimpInput)) {
    AssimpInput input{AssimpFormat::Stl};
    const std::string_view bytes = file.GetBytes();
    const Result<std::string> binary = IsText(bytes) ? FromText(bytes) : FromBinary(bytes, input.Warnings);
    if (!binary)
        return binary.GetError();
    if (binary->size() == HeaderSize)
        return Error{"it declares no triangles"};
    input.Bytes = *binary;
    return convert(file, std::move(input));
}

} // namespace

bool IsStl(std::string_view bytes) {
    return IsExactBinary(bytes) || IsText(bytes);
}

Result<Model> LoadStl(ModelFile& file) {
    return ConvertStl(file, ImportModel);
}

Result<PolygonMesh> LoadStlPolygons(ModelFile& file) {
    return ConvertStl(file, ImportPolygons);
}

} // namespace Facet
