#include "Shaders/Limits.h"
#include "Shaders/Program/Program.h"

#include <set>

namespace Facet::Glsl {
namespace {

struct Attribute {
    std::string_view Declaration;
    std::string_view AsVec4;
};

constexpr Attribute Position{"in vec4 a_Position;", "a_Position"};
constexpr Attribute Normal{"in vec3 a_Normal;", "vec4(a_Normal, 0.0)"};
constexpr Attribute TexCoord{"in vec2 a_TexCoord;", "vec4(a_TexCoord, 0.0, 1.0)"};
constexpr Attribute Color{"in vec4 a_Color;", "a_Color"};

/// The attribute that a fragment input seems to want.
const Attribute* Guess(const Variable& input) {
    const DataTypeInfo& type = Describe(input.Data.value());
    if (type.Kind != ScalarKind::Float || type.Columns != 1 || type.Rows == 1)
        return nullptr;
    const std::string name = ToLower(Undisguise(input.Name));
    const auto mentions = [&](std::string_view part) { return name.find(part) != name.npos; };
    if (type.Rows == 2)
        return mentions("pos") ? &Position : &TexCoord;
    if (mentions("norm"))
        return &Normal;
    if (mentions("col"))
        return &Color;
    if (mentions("pos"))
        return &Position;
    return mentions("uv") || mentions("tex") ? &TexCoord : nullptr;
}

bool CanUseMatrix(const StageInterface& fragment, std::string_view name) {
    return std::ranges::none_of(fragment.Globals, [&](const Global& global) {
        if (global.Kind != Storage::Uniform)
            return false;
        if (global.IsBlock)
            return global.Name.empty() &&
                   std::ranges::find(global.Members, name, &Variable::Name) != global.Members.end();
        return global.Name == name && global.DescribeType() != "mat4";
    });
}

class Generator {
public:
    void Feed(const Global& input) {
        if (input.CountLocations() > Limits::Locations)
            FailForRoom(input);
        DefineStructs(input, input.IsBlock);
        const std::string name = Disguise("Output", input.IsBlock ? input.TypeName + "Instance" : input.Name);
        if (input.DeclaredLocation)
            m_Declarations += input.IsBlock || input.IsStruct() || Describe(*input.Data).Columns > 1
                                  ? fmt::format("layout(location = {}) ", *input.DeclaredLocation)
                                  : fmt::format("layout(location = {}, component = {}) ", *input.DeclaredLocation,
                                                input.DeclaredComponent);
        m_Declarations += fmt::format("out {}{} {}{};", input.TypeName, input.IsBlock ? SpellMembers(input) : "", name,
                                      input.SpellSizes());

        ForEachLeaf(input, name, [&](const Variable& leaf, const std::string& path, std::uint32_t) {
            const Attribute* const attribute = Guess(leaf);
            m_Attributes.push_back(attribute);
            for (std::uint32_t i = 0; i < (leaf.Sizes.empty() ? 1 : leaf.Sizes.back()); ++i)
                m_Body += fmt::format("{}{} = {}({});", path, leaf.Sizes.empty() ? "" : fmt::format("[{}]", i),
                                      leaf.TypeName, attribute ? attribute->AsVec4 : "0");
        });
    }

    std::string Finish(bool transforms) const {
        std::string text = transforms ? "uniform mat4 u_ModelViewProjection;" : "";
        for (const Attribute* attribute : {&Position, &Normal, &TexCoord, &Color})
            if (std::ranges::find(m_Attributes, attribute) != m_Attributes.end())
                text += attribute->Declaration;
        return fmt::format("{} {} void main() {{ {} gl_Position = {} a_Position; }}", text, m_Declarations, m_Body,
                           transforms ? "u_ModelViewProjection *" : "");
    }

private:
    static std::string SpellMembers(const Variable& variable) {
        std::string text = " {";
        for (const Variable& member : variable.Members)
            text += member.Declare(member.Name) + ";";
        return text + "}";
    }

    void DefineStructs(const Variable& variable, bool isBlock) {
        for (const Variable& member : variable.Members)
            DefineStructs(member, false);
        if (variable.IsStruct() && !isBlock && m_Structs.insert(variable.TypeName).second)
            m_Declarations += fmt::format("struct {}{};", variable.TypeName, SpellMembers(variable));
    }

    std::vector<const Attribute*> m_Attributes{&Position};
    std::set<std::string> m_Structs;
    std::string m_Declarations;
    std::string m_Body;
};

} // namespace

StageSource GenerateVertexStage(const StageInterface& fragment, TextPool& pool) {
    Generator generator;
    for (const Global& global : fragment.Globals)
        if (global.Kind == Storage::Input && global.Used)
            generator.Feed(global);

    const std::string_view text = pool.Keep(generator.Finish(CanUseMatrix(fragment, "u_ModelViewProjection")));
    StageSource source{ShaderStage::Vertex, fragment.Source->Start, fragment.Source->Version, Tokenize(text, 0, pool)};
    for (Token& token : source.Code)
        token.Where = source.Start;
    return source;
}

} // namespace Facet::Glsl
