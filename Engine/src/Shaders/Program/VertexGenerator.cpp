#include "Shaders/Limits.h"
#include "Shaders/Program/Program.h"
#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Outline.h"

#include <Facet/Core/LetterCase.h>

#include <set>

namespace Facet::Glsl {
namespace {

struct Attribute {
    std::string_view Declaration;
    std::string_view AsVec4;
};

constexpr Attribute PositionAttribute{"in vec4 a_Position;", "a_Position"};
constexpr Attribute NormalAttribute{"in vec3 a_Normal;", "vec4(a_Normal, 0.0)"};
constexpr Attribute TexCoordAttribute{"in vec2 a_TexCoord;", "vec4(a_TexCoord, 0.0, 1.0)"};
constexpr Attribute ColorAttribute{"in vec4 a_Color;", "a_Color"};

/// The attribute that a fragment input seems to want.
const Attribute* Guess(const Variable& input) {
    const DataTypeInfo& type = Describe(input.Data.value());
    if (type.Kind != ScalarKind::Float || type.Columns != 1 || type.Rows == 1)
        return nullptr;
    const std::string name = ToLowerCase(Undisguise(input.Name));
    const auto mentions = [&](std::string_view part) { return name.find(part) != name.npos; };
    if (type.Rows == 2)
        return mentions("pos") ? &PositionAttribute : &TexCoordAttribute;
    if (mentions("norm"))
        return &NormalAttribute;
    if (mentions("col"))
        return &ColorAttribute;
    if (mentions("pos"))
        return &PositionAttribute;
    return mentions("uv") || mentions("tex") ? &TexCoordAttribute : nullptr;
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

    void Place(bool transforms) {
        m_Attributes.push_back(&PositionAttribute);
        m_Declarations += transforms ? "uniform mat4 u_ModelViewProjection;" : "";
        m_Body += fmt::format("gl_Position = {} a_Position;", transforms ? "u_ModelViewProjection *" : "");
    }

    void Call(std::string_view function) { m_Body += fmt::format("{}();", function); }

    std::string Finish() const {
        std::string text;
        for (const Attribute* attribute : {&PositionAttribute, &NormalAttribute, &TexCoordAttribute, &ColorAttribute})
            if (std::ranges::find(m_Attributes, attribute) != m_Attributes.end())
                text += attribute->Declaration;
        return fmt::format("{} {} void main() {{ {} }}", text, m_Declarations, m_Body);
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

    std::vector<const Attribute*> m_Attributes;
    std::set<std::string> m_Structs;
    std::string m_Declarations;
    std::string m_Body;
};

} // namespace

StageSource GenerateVertexStage(const StageInterface& fragment, const StageSource* standIn, TextPool& pool) {
    StageSource source =
        standIn ? *standIn : StageSource{ShaderStage::Vertex, fragment.Source->Start, fragment.Source->Version, {}};
    std::set<std::string> written;
    for (const DeclaredName& name : FindNames(source.Code))
        if (name.Kind == NameKind::Global && name.Has("out"))
            written.insert(Undisguise(name.GetName().Text));

    Generator generator;
    for (const Global& global : fragment.Globals)
        if (global.Kind == Storage::Input && global.Used && !written.contains(global.GetLinkName()))
            generator.Feed(global);
    if (standIn) {
        constexpr std::string_view Main = "facet_StandIn";
        for (Token& token : source.Code)
            token.Text = token == "main" ? Main : token.Text;
        generator.Call(Main);
    } else {
        generator.Place(CanUseMatrix(fragment, "u_ModelViewProjection"));
    }
    Append(source.Code, TokenizeAt(generator.Finish(), source.Start, pool));
    return source;
}

} // namespace Facet::Glsl
