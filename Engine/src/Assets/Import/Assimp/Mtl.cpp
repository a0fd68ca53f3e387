#include "Assets/Import/Assimp/Mtl.h"

#include "Assets/Import/Words.h"
#include "Core/Format.h"

#include <cmath>

namespace Facet {
namespace {

constexpr std::size_t MaxWarnings = 20;

/// assimp's spelling of the keyword, or nothing.
std::string_view FindKeyword(std::string_view lower, std::initializer_list<std::string_view> keywords) {
    const auto found = std::ranges::find(keywords, lower, ToLowerCase);
    return found == keywords.end() ? "" : *found;
}

/// Takes as many numbers as follow, up to three, and returns the first two.
glm::vec2 TakeNumbers(std::string_view& text, glm::vec2 numbers) {
    for (int count = 0; count < 3; ++count) {
        std::string_view rest = text;
        const std::optional<float> number = ToNumber<float>(TakeWord(rest));
        if (!number || !std::isfinite(*number) || Trim(rest).empty())
            break;
        text = rest;
        if (count < 2)
            numbers[count] = *number;
    }
    return numbers;
}

std::string Unquote(std::string_view name) {
    name = Trim(name);
    const bool quoted = name.size() > 1 && name.starts_with('"') && name.ends_with('"');
    return std::string(quoted ? name.substr(1, name.size() - 2) : name);
}

MapSource ReadMap(std::string_view text) {
    MapSource map;
    for (std::string_view rest = text;; text = rest) {
        const std::string_view option = TakeWord(rest);
        if (option == "-s") {
            const glm::vec2 scale = TakeNumbers(rest, glm::vec2(1.0f));
            map.Placement.Transform[0][0] = scale.x;
            map.Placement.Transform[1][1] = scale.y;
        } else if (option == "-o") {
            map.Placement.Transform[2] = TakeNumbers(rest, glm::vec2(0.0f));
        } else if (option == "-bm") {
            map.BumpScale = TakeNumbers(rest, glm::vec2(1.0f)).x;
        } else if (option == "-clamp") {
            map.Placement.Sampling = Sampler::Of(Filter::Linear, TakeWord(rest) == "on" ? Wrap::Clamp : Wrap::Repeat);
        } else if (!FindKeyword(option, {"-t", "-mm", "-boost", "-texres"}).empty()) {
            TakeNumbers(rest, {});
        } else if (!FindKeyword(option, {"-blendu", "-blendv", "-cc", "-imfchan", "-type"}).empty()) {
            TakeWord(rest);
        } else {
            map.Name = Unquote(text);
            return map;
        }
    }
}

class Gatherer {
public:
    explicit Gatherer(std::set<std::string> used) : m_Wanted(std::move(used)) {}

    /// The statement is one name with spaces, or else several names.
    void AddStatement(const ModelFile& file, std::string_view names) {
        const Result<> whole = AddFile(file, Unquote(names));
        bool found = static_cast<bool>(whole);
        for (std::string_view name; !whole && !(name = TakeWord(names)).empty();)
            found |= static_cast<bool>(AddFile(file, std::string(name)));
        // Renaming both files leaves the old name in the statement.
        if (!found && !AddFile(file, ToUtf8(file.GetPath().stem()) + ".mtl"))
            Warn(whole.GetError().Message);
    }

    MaterialLibrary Finish() {
        for (const std::string& name : m_Wanted) {
            if (m_HasFile && name != UnnamedMaterial)
                Warn(fmt::format("No library has the material '{}'", name));
            Begin(name);
        }
        return std::move(m_Library);
    }

private:
    void Warn(std::string message) {
        if (m_Library.Warnings.size() < MaxWarnings)
            m_Library.Warnings.push_back(std::move(message));
    }

    void Begin(const std::string& name) {
        m_Library.Text += fmt::format("newmtl {}\nKd 1 1 1\n", name);
        m_HasDissolve = false;
    }

    Result<> AddFile(const ModelFile& file, const std::string& name) {
        const Result<std::string> text = file.FindNeighbour(name);
        if (!text)
            return text.GetError();
        m_HasFile = true;
        const std::string folder = name.substr(0, name.find_last_of("/\\") + 1);
        Lines lines(*text);
        bool isWanted = false;
        for (std::string_view rest; lines.NextStatement(rest);) {
            const std::string keyword = ToLowerCase(TakeWord(rest));
            if (keyword == "newmtl") {
                isWanted = m_Wanted.erase(TidyName(rest)) > 0;
                if (isWanted)
                    Begin(TidyName(rest));
            } else if (const Result<> added = isWanted ? AddProperty(keyword, rest, folder) : Result<>(); !added) {
                Warn(fmt::format("'{}', line {}: {}", name, lines.GetNumber(), added.GetError().Message));
            }
        }
        return {};
    }

    Result<> AddProperty(std::string_view keyword, std::string_view rest, const std::string& folder) {
        const std::string_view map = FindKeyword(keyword, {"map_Kd", "map_Ks", "map_Ke", "map_d", "map_bump", "bump",
                                                           "norm", "map_Kn", "map_Pr", "map_Pm", "map_Ps"});
        if (MapSource source = map.empty() ? MapSource{} : ReadMap(rest); !source.Name.empty()) {
            source.Name.insert(0, source.Name.starts_with('/') ? "" : folder);
            m_Library.Text += fmt::format("{} {}\n", map, m_Library.Maps.size());
            m_Library.Maps.push_back(std::move(source));
        }

        // `Tr` is the opposite of `d`, but some programs write the same number for both.
        m_HasDissolve |= keyword == "d";
        const std::string_view factor =
            FindKeyword(keyword, {"Kd", "Ke", "Ps", "Ns", "Ni", "d", "Tr", "Pr", "Pm", "Pc", "Pcr", "illum"});
        if (factor.empty() || (factor == "Tr" && m_HasDissolve))
            return {};
        std::array<float, 3> numbers{};
        const Result<std::size_t> count = ReadNumbers(rest, numbers, 1);
        if (!count)
            return count.GetError();
        if (*count < 3) // One number stands for a grey.
            numbers.fill(numbers[0]);
        m_Library.Text += fmt::format("{} {} {} {}\n", factor, numbers[0], numbers[1], numbers[2]);
        return {};
    }

    std::set<std::string> m_Wanted;
    MaterialLibrary m_Library;
    bool m_HasFile = false;
    bool m_HasDissolve = false;
};

} // namespace

MaterialLibrary GatherMaterials(const ModelFile& file, const std::set<std::string>& statements,
                                std::set<std::string> used) {
    Gatherer gatherer(std::move(used));
    for (const std::string& statement : statements)
        gatherer.AddStatement(file, statement);
    return gatherer.Finish();
}

std::string TidyName(std::string_view name) {
    constexpr std::size_t Longest = 1000; // assimp's strings hold 1,023 bytes.
    name = name.substr(0, Longest);
    std::string tidy;
    for (std::string_view word; !(word = TakeWord(name)).empty();)
        tidy.append(tidy.empty() ? "" : " ").append(word);
    std::ranges::replace(tidy, '\\', '/');
    return tidy.empty() ? std::string(UnnamedMaterial) : tidy;
}

} // namespace Facet
