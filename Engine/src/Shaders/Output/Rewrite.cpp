#include "Shaders/Output/Rewrite.h"

#include <map>
#include <set>

namespace Facet::Glsl {
namespace {

std::string DeclareConstant(SpecializationId id, std::string_view name) {
    return fmt::format("layout(constant_id = {}) const bool {} = false;", static_cast<std::uint32_t>(id), name);
}

/// The structs of plain uniforms. They are defined anew at the top, since the plain blocks need them there.
class HoistedStructs {
public:
    /// Notes the structs of one of this stage's uniforms, which keep their names.
    void Adopt(const Variable& variable) {
        if (variable.IsStruct() && m_Own.insert(variable.TypeName).second)
            m_Names[GetKey(variable)] = variable.TypeName;
        for (const Variable& member : variable.Members)
            Adopt(member);
    }

    bool IsOwn(std::string_view name) const { return m_Own.contains(name); }
    const std::string& GetDefinitions() const { return m_Definitions; }

    /// Declares a member, and defines the structs it needs. An int holds the place of a texture, so that no struct is
    /// left empty and `.length()` still works.
    std::string Declare(const Variable& variable, std::string_view name) {
        const std::string type = variable.IsStruct() ? Define(variable) : variable.Texture ? "int" : variable.TypeName;
        return fmt::format("{} {}{};", type, name, variable.SpellSizes());
    }

private:
    static std::string GetKey(Variable variable) {
        variable.Sizes.clear();
        return variable.DescribeType();
    }

    std::string Define(const Variable& variable) {
        // Another stage's struct may share its name with anything in this one.
        const std::string foreign = Disguise(fmt::format("Foreign{}", m_Names.size()), variable.TypeName);
        const std::string& name = m_Names.try_emplace(GetKey(variable), foreign).first->second;
        if (m_Defined.insert(name).second) {
            std::string members;
            for (const Variable& member : variable.Members)
                members += Declare(member, member.Name);
            m_Definitions += fmt::format("struct {} {{ {} }};", name, members);
        }
        return name;
    }

    std::set<std::string, std::less<>> m_Own;
    std::map<std::string, std::string> m_Names;
    std::set<std::string> m_Defined;
    std::string m_Definitions;
};

class Rewriter {
public:
    Rewriter(const Program& program, std::size_t index, TextPool& pool)
        : m_Program(program), m_Index(index), m_Stage(program.Stages[index]), m_Source(*m_Stage.Source), m_Pool(pool) {
        for (const Global& global : m_Stage.Globals) {
            if (global.IsPlain()) {
                m_Plain[global.GetLinkName()] = &global;
                m_Structs.Adopt(global);
            }
        }
    }

    StageSource Run() {
        DeclarePlainBlocks();
        ZeroOutputs();
        for (const MovedUniform& moved : m_Program.Moved)
            if (m_Index < moved.Locations.size())
                Carry(moved);
        if (m_Index + 2 == m_Program.Stages.size())
            FinishVertices();

        RewriteDeclarations();
        Tokens body = SeparateTextures(m_Code, m_Stage, m_Pool);
        const std::string ending = WrapBuiltIns(body);

        StageSource result{m_Source.Stage, m_Source.Start, m_Source.Version, {}};
        result.Code.push_back({m_Pool.Keep(m_Structs.GetDefinitions() + m_Top), m_Source.Start});
        Append(result.Code, body);
        result.Code.push_back({m_Pool.Keep(ending), m_Source.Start});
        return result;
    }

private:
    bool IsMovedHere(const std::string& name) const {
        const auto moved = std::ranges::find(m_Program.Moved, name, &MovedUniform::Name);
        return moved != m_Program.Moved.end() && m_Index < moved->Locations.size();
    }

    /// Every stage has every block whole, as OpenGL requires. Members that are not this stage's are disguised.
    void DeclarePlainBlocks() {
        for (std::size_t i = 0; i < m_Program.PlainBlocks.size(); ++i) {
            std::string members;
            for (const Variable& member : m_Program.PlainBlocks[i]) {
                const std::string name = Undisguise(member.Name);
                const auto own = m_Plain.find(name);
                members += own == m_Plain.end() || IsMovedHere(name)
                               ? m_Structs.Declare(member, Disguise("Foreign", name))
                               : m_Structs.Declare(*own->second, own->second->Name);
            }
            if (!members.empty())
                m_Top += fmt::format("layout(std140, binding = {}) uniform {} {{ {} }};", i,
                                     m_Program.Layout.Blocks[i].Name, members);
        }
    }

    /// Shaders from the web add to outputs that they never set, or set only some of the components.
    void ZeroOutputs() {
        for (const Global& global : m_Stage.Globals) {
            if (global.Kind != Storage::Output || !global.Used)
                continue;
            ForEachLeaf(global, global.Name, [&](const Variable& leaf, const std::string& path, std::uint32_t) {
                const std::string_view name = std::string_view(path).substr(global.Name.empty() ? 1 : 0);
                m_AtStart += leaf.Sizes.empty() ? fmt::format("{} = {}(0);", name, leaf.TypeName)
                                                : fmt::format("{{ {} facet_Zero[{}] = {{}}; {} = facet_Zero; }}",
                                                              leaf.TypeName, leaf.Sizes.back(), name);
            });
        }
    }

    /// Receives a moved uniform under the user's name, and hands it on if a later stage reads it.
    void Carry(const MovedUniform& moved) {
        const auto found = m_Plain.find(moved.Name);
        const Global* const own = found == m_Plain.end() ? nullptr : found->second;
        const bool perVertex = m_Source.Stage == ShaderStage::Geometry;
        const bool direct = own && own->Data == moved.Carrier && !perVertex;
        const std::string_view type = Describe(moved.Carrier).Name;

        const std::string input = direct ? own->Name : Disguise("Input", moved.Name);
        const std::string value = input + (perVertex ? "[0]" : "");
        m_Top += fmt::format("layout(location = {}) {} in {} {}{};", moved.Locations[m_Index],
                             m_Source.Stage == ShaderStage::Fragment ? "flat" : "", type, input, perVertex ? "[]" : "");
        if (own && !direct)
            m_Top += fmt::format("{0} {1} = {0}({2});", own->TypeName, own->Name, value);

        if (m_Index + 1 < moved.Locations.size()) {
            const std::string output = Disguise("Output", moved.Name);
            m_Top += fmt::format("layout(location = {}) {} out {} {};", moved.Locations[m_Index + 1],
                                 m_Index + 2 == m_Program.Stages.size() ? "flat" : "", type, output);
            m_AtEnd += fmt::format("{} = {};", output, value);
        }
    }

    /// For the stage before the rasteriser.
    void FinishVertices() {
        m_Top += DeclareConstant(SpecializationId::RemapClipDepth, "facet_RemapClipDepth");
        m_AtEnd += "if (facet_RemapClipDepth) gl_Position.z = 0.5 * (gl_Position.z + gl_Position.w);";
        if (m_Source.Stage == ShaderStage::Geometry && !m_Stage.EmitsPoints)
            return;
        // Where the shader may set the size, ours comes first. A geometry stage's outputs last for one vertex.
        (SetsPointSize() ? m_AtStart : m_AtEnd) += "gl_PointSize = 1.0;";
    }

    bool SetsPointSize() const {
        for (std::size_t i = 0; i < m_Source.Code.size(); ++i)
            if (m_Source.Code[i] == "gl_PointSize" && !IsOneOf(Peek(m_Source.Code, i - 1).Text, {".", "float"}))
                return true;
        return false;
    }

    /// Puts our own functions in place of `main`, `EmitVertex` and `gl_PointCoord`. Returns the code for the end.
    std::string WrapBuiltIns(Tokens& body) {
        const auto replace = [&](std::string_view name, std::string_view replacement) {
            for (std::size_t i = 0; i < body.size(); ++i)
                if (body[i] == name && (name.starts_with("gl_") || Peek(body, i + 1) == "("))
                    body[i].Text = replacement;
        };
        if (m_Source.Stage == ShaderStage::Fragment && Contains(body, "gl_PointCoord")) {
            replace("gl_PointCoord", "facet_PointCoord");
            m_Top += DeclareConstant(SpecializationId::FlipPointCoord, "facet_FlipPointCoord") +
                     "vec2 facet_PointCoord = vec2(gl_PointCoord.x,"
                     " facet_FlipPointCoord ? 1.0 - gl_PointCoord.y : gl_PointCoord.y);";
        }
        if (m_Source.Stage == ShaderStage::Compute)
            return "";

        replace("main", "facet_Main");
        if (m_Source.Stage != ShaderStage::Geometry)
            return fmt::format("void main() {{ {} facet_Main(); {} }}", m_AtStart, m_AtEnd);
        replace("EmitVertex", "facet_EmitVertex");
        m_Top += "void facet_EmitVertex();";
        return fmt::format("void facet_EmitVertex() {{ {} EmitVertex(); }} void main() {{ {} facet_Main(); }}", m_AtEnd,
                           m_AtStart);
    }

    void Write(std::string text, Origin where) { m_Code.push_back({m_Pool.Keep(std::move(text)), where}); }
    void Copy(const Token* first, const Token* last) { m_Code.insert(m_Code.end(), first, last); }
    static const Token* GetEnd(TokenSpan tokens) { return tokens.data() + tokens.size(); }

    void RewriteDeclarations() {
        const Token* next = m_Source.Code.data();
        std::span<const Global> globals = m_Stage.Globals;
        for (std::size_t i = 0; i < m_Stage.Declarations.size(); ++i) {
            const Declaration& declaration = m_Stage.Declarations[i];
            std::size_t count = 0;
            while (count < globals.size() && globals[count].DeclarationIndex == i)
                ++count;
            Copy(next, declaration.Whole.data());
            Rewrite(declaration, globals.first(count));
            globals = globals.subspan(count);
            next = GetEnd(declaration.Whole);
        }
        Copy(next, GetEnd(m_Source.Code));
    }

    void Rewrite(const Declaration& declaration, std::span<const Global> globals) {
        const Token* const first = declaration.Whole.data();
        const Token* const last = GetEnd(declaration.Whole);
        const bool hoisted = declaration.DefinesStruct() && m_Structs.IsOwn(declaration.TypeName);
        if (declaration.TypeName == "gl_PerVertex") {
            ReplacePerVertex(declaration);
        } else if (!globals.empty() && globals[0].IsBlock && !IsInputOrOutput(globals[0])) {
            // Of two bindings, the later counts.
            Append(m_Code, declaration.Qualifiers);
            Write(fmt::format("layout(binding = {})", globals[0].Binding), globals[0].Where);
            Copy(GetEnd(declaration.Qualifiers), last);
        } else if (!globals.empty()) {
            if (declaration.DefinesStruct() && !hoisted && !globals[0].IsPlain()) {
                Write("struct " + globals[0].TypeName, first->Where);
                Append(m_Code, declaration.Definition.subspan(declaration.TypeName.empty() ? 1 : 2));
                Write(";", first->Where);
            }
            for (const Global& global : globals)
                Write(IsInputOrOutput(global) ? DeclareInputOrOutput(global, declaration)
                                              : DeclareTextures(global, declaration),
                      global.Where);
        } else if (hoisted) {
            if (!declaration.Names.empty()) {
                Append(m_Code, declaration.Qualifiers);
                m_Code.push_back(declaration.Definition[1]);
                Copy(GetEnd(declaration.Definition), last);
            }
        } else if (!Redeclares(declaration)) {
            Copy(first, last);
        }
    }

    static bool IsInputOrOutput(const Global& global) {
        return global.Kind == Storage::Input || global.Kind == Storage::Output;
    }

    /// Whether this only adds a size, or `invariant`, to a variable that has been declared anew.
    static bool Redeclares(const Declaration& declaration) {
        const std::string_view name = declaration.Names.empty() ? declaration.TypeName : declaration.Names[0].Text;
        if (name.empty() || name.starts_with("gl_"))
            return false;
        if (declaration.Names.empty())
            return declaration.Has("invariant");
        return declaration.Has("uniform") || declaration.Has("in") || declaration.Has("out");
    }

    /// We may write to members that the user's version of the built-in block omits.
    void ReplacePerVertex(const Declaration& declaration) {
        std::string arrays; // The clip and cull distances, with their sizes.
        std::string invariants;
        for (const Declaration& member : declaration.Members) {
            if (Contains(member.Whole, "["))
                arrays += fmt::format("float {}", Spell({GetEnd(member.Qualifiers) + 1, GetEnd(member.Whole)}));
            if (member.Has("invariant") && declaration.Has("out"))
                invariants += fmt::format("invariant {};", member.Names.at(0).Text);
        }
        const bool isInput = declaration.Has("in");
        if (!arrays.empty())
            Write(fmt::format("{} gl_PerVertex {{ vec4 gl_Position; float gl_PointSize; {} }} {};",
                              isInput ? "in" : "out", arrays, isInput ? "gl_in[]" : ""),
                  declaration.Whole[0].Where);
        Write(invariants, declaration.Whole[0].Where);
    }

    static std::string KeepQualifiers(const Declaration& declaration, std::initializer_list<std::string_view> kept) {
        std::string text;
        for (const std::string_view qualifier : kept)
            if (declaration.Has(qualifier))
                text.append(qualifier) += ' ';
        return text;
    }

    static std::string DeclareTextures(const Global& global, const Declaration& declaration) {
        if (!global.HoldsTextures())
            return "";
        const std::string access =
            KeepQualifiers(declaration, {"coherent", "volatile", "restrict", "readonly", "writeonly"});
        std::string text;
        std::uint32_t binding = global.Binding;
        ForEachLeaf(global, global.Name, [&](const Variable& leaf, const std::string& path, std::uint32_t) {
            if (!leaf.Texture)
                return;
            const std::string& format = leaf.Texture->ImageFormat;
            text += fmt::format("layout(binding = {}{}{}) {}uniform {};", binding++, format.empty() ? "" : ", ", format,
                                access, leaf.Declare(global.Texture ? path : GetSeparateTextureName(path)));
        });
        return text;
    }

    static std::string DeclareInputOrOutput(const Global& global, const Declaration& declaration) {
        const std::string qualifiers = !global.Location
                                           ? ""
                                           : fmt::format("layout(location = {}) {}{} ", *global.Location,
                                                         KeepQualifiers(declaration, {"invariant", "precise"}),
                                                         global.Kind == Storage::Input ? "in" : "out");
        if (!global.IsBlock)
            return (global.Location ? global.Interpolation : "") + qualifiers + global.Declare(global.Name) + ";";

        std::string members;
        for (const Variable& member : global.Members)
            members += (global.Location ? member.Interpolation : "") + member.Declare(member.Name) + ";";
        if (!global.Location && global.Name.empty())
            return members;
        return fmt::format("{} {} {{ {} }} {}{};", global.Location ? qualifiers : "struct",
                           Disguise(global.Kind == Storage::Input ? "Input" : "Output", global.TypeName), members,
                           global.Name, global.SpellSizes());
    }

    const Program& m_Program;
    std::size_t m_Index;
    const StageInterface& m_Stage;
    const StageSource& m_Source;
    TextPool& m_Pool;

    std::map<std::string, const Global*> m_Plain;
    HoistedStructs m_Structs;
    std::string m_Top;     ///< Declarations before the user's code.
    std::string m_AtStart; ///< Statements before the user's `main`.
    std::string m_AtEnd;   ///< Statements after the user's `main`, or before each `EmitVertex`.
    Tokens m_Code;
};

} // namespace

StageSource RewriteStage(const Program& program, std::size_t stage, TextPool& pool) {
    return Rewriter(program, stage, pool).Run();
}

} // namespace Facet::Glsl
