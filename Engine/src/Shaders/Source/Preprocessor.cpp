#include "Shaders/Source/Preprocessor.h"

#include "Shaders/Limits.h"
#include "Shaders/Source/Condition.h"
#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Macros.h"
#include <Facet/Core/LetterCase.h>

#include <array>
#include <set>
#include <utility>

namespace Facet::Glsl {
namespace {

constexpr auto Versions =
    std::to_array<std::uint32_t>({100, 110, 120, 130, 140, 150, 300, 310, 320, 330, 400, 410, 420, 430, 440, 450, 460});

/// What shaders test for before they use a feature that we have.
constexpr auto Features = std::to_array<std::string_view>({
    "GL_core_profile",
    "GL_FRAGMENT_PRECISION_HIGH",
    "GL_ARB_draw_buffers",
    "GL_ARB_draw_instanced",
    "GL_ARB_explicit_attrib_location",
    "GL_ARB_shader_texture_lod",
    "GL_ARB_texture_rectangle",
    "GL_ARB_uniform_buffer_object",
    "GL_EXT_draw_buffers",
    "GL_EXT_frag_depth",
    "GL_EXT_geometry_shader4",
    "GL_EXT_gpu_shader4",
    "GL_EXT_shader_texture_lod",
    "GL_EXT_shadow_samplers",
    "GL_EXT_texture_array",
    "GL_OES_standard_derivatives",
    "GL_OES_texture_3D",
});

class Preprocessor {
public:
    Preprocessor(SourceSet& sources, const ShaderOptions& options, const IncludeRules& rules)
        : m_Sources(sources), m_Options(options), m_Rules(rules), m_Macros(sources.GetPool()) {
        for (const std::string_view feature : Features)
            Predefine(fmt::format("{} 1", feature));
        Predefine("__FILE__ 0");
        SetVersion(m_Result.Version);
        for (const ShaderDefine& define : options.Defines) {
            Predefine(define.Name + " " + define.Value);
            m_Result.Macros.push_back({m_Predefined.back().front().Text, {}, TokenKind::Word});
        }
    }

    StageSource Run(std::span<const TokenSpan> parts) {
        for (const ShaderPrelude& prelude : m_Options.Preludes)
            ReadPrelude(prelude);
        for (const TokenSpan part : parts)
            Read(part);
        if (m_Macros.IsDefined("mainImage"))
            WrapMainImageMacro();
        return std::move(m_Result);
    }

private:
    struct Conditional {
        Origin Where;
        bool Active = false;
        bool Decided = false; ///< No later branch can be taken.
        bool SawElse = false;
    };
    using Conditionals = std::vector<Conditional>;

    void Predefine(std::string definition) {
        TextPool& pool = m_Sources.GetPool();
        m_Macros.Define(m_Predefined.emplace_back(Tokenize(pool.Keep(std::move(definition)), 0, pool)), {});
    }

    void SetVersion(std::uint32_t version) {
        m_Result.Version = version;
        m_Macros.Undefine("__VERSION__");
        Predefine(fmt::format("__VERSION__ {}", version));
    }

    /// Shadertoy's call of `mainImage` is plain text, so the shortest shaders make that name a macro.
    void WrapMainImageMacro() {
        const auto defined = std::ranges::find(m_Result.Macros, "mainImage", &Token::Text);
        if (defined == m_Result.Macros.end() || Contains(m_Result.Code, "mainImage") || Contains(m_Result.Code, "main"))
            return;
        const auto read = [&](const char* text) { return TokenizeAt(text, defined->Where, m_Sources.GetPool()); };
        Tokens body;
        m_Macros.Expand(read("{ mainImage(fragColor, fragCoord); }"), body);
        Append(m_Result.Code, read("void mainImage(out vec4 fragColor, in vec2 fragCoord)"));
        Append(m_Result.Code, body);
    }

    void ReadPrelude(const ShaderPrelude& prelude) {
        const Result<std::uint32_t> file = prelude.Text ? m_Sources.Add(ToUtf8(prelude.File), *prelude.Text)
                                                        : m_Sources.Load(prelude.File, m_Options.Reader);
        if (!file)
            Fail({}, "{}", file.GetError().Message);
        m_Once.insert(*file);
        Read(m_Sources.Get(*file).Content);
    }

    void Read(TokenSpan tokens) {
        Conditionals open;
        for (std::size_t i = 0; i < tokens.size();) {
            const bool active = open.empty() || open.back().Active;
            if (const TokenSpan line = GetDirective(tokens, i); !line.empty()) {
                if (line.size() > 1 && !ObeyConditional(line[1], line.subspan(2), open) && active)
                    Obey(line[1], line.subspan(2));
                i += line.size();
                continue;
            }
            const std::size_t start = i;
            while (i < tokens.size() && GetDirective(tokens, i).empty())
                ++i;
            if (active)
                m_Macros.Expand(tokens.subspan(start, i - start), m_Result.Code);
        }
        if (!open.empty())
            Fail(open.back().Where, "this #if has no #endif");
    }

    /// Returns whether the directive is one of the `#if` family.
    bool ObeyConditional(const Token& name, TokenSpan rest, Conditionals& open) {
        if (IsOneOf(name.Text, {"if", "ifdef", "ifndef"})) {
            const bool reachable = open.empty() || open.back().Active;
            const bool taken = reachable && Test(name, rest);
            open.push_back({name.Where, taken, taken || !reachable});
            return true;
        }
        if (!IsOneOf(name.Text, {"elif", "else", "endif"}))
            return false;
        if (open.empty())
            Fail(name.Where, "#{} has no #if", name.Text);
        if (name == "endif") {
            open.pop_back();
            return true;
        }

        Conditional& conditional = open.back();
        if (conditional.SawElse)
            Fail(name.Where, "#{} comes after #else", name.Text);
        conditional.SawElse = name == "else";
        conditional.Active = !conditional.Decided && (conditional.SawElse || Test(name, rest));
        conditional.Decided |= conditional.Active;
        return true;
    }

    bool Test(const Token& name, TokenSpan rest) {
        if (name == "ifdef" || name == "ifndef")
            return m_Macros.IsDefined(GetMacroName(name, rest)) == (name == "ifdef");

        Tokens resolved;
        for (std::size_t i = 0; i < rest.size(); ++i) {
            resolved.push_back(rest[i]);
            if (rest[i] != "defined")
                continue;
            const bool bracketed = Peek(rest, i + 1) == "(";
            const Token& macro = Peek(rest, i + (bracketed ? 2 : 1));
            i += bracketed ? 3 : 1;
            if (!macro.IsWord() || (bracketed && Peek(rest, i) != ")"))
                Fail(name.Where, "'defined' needs the name of a macro");
            resolved.back() = {m_Macros.IsDefined(macro.Text) ? "1" : "0", name.Where, TokenKind::Number};
        }
        Tokens expression;
        m_Macros.Expand(resolved, expression);
        return EvaluateCondition(expression, name.Where);
    }

    static std::string_view GetMacroName(const Token& directive, TokenSpan rest) {
        if (!Peek(rest, 0).IsWord())
            Fail(directive.Where, "#{} needs the name of a macro", directive.Text);
        return rest[0].Text;
    }

    // #extension is passed over, since all of GLSL 4.50 is always on and nothing else runs everywhere. So is #line,
    // since messages name the real line.
    void Obey(const Token& name, TokenSpan rest) {
        if (name == "define")
            Define(rest, name.Where);
        else if (name == "undef")
            m_Macros.Undefine(GetMacroName(name, rest));
        else if (name == "include")
            Include(Spell(rest.first(rest.size() - (Peek(rest, rest.size() - 1) == ";" ? 1 : 0))), name.Where);
        else if (name == "version")
            ReadVersion(rest, name.Where);
        else if (name == "pragma" && Peek(rest, 0) == "once")
            m_Once.insert(name.Where.File);
        else if (name == "error")
            Fail(name.Where, "#error {}", Spell(rest));
        else if (name.Text.starts_with("iChannel") ||
                 IsOneOf(name.Text,
                         {"iUniform", "iKeyboard", "iVertex", "iFirstPersonControls", "StrictCompatibility"}))
            m_Result.HostLines.emplace_back(&name, rest.size() + 1);
        else if (name == "type")
            Fail(name.Where, "#type belongs in the main file, not in an include or in the text of one stage");
        else if (!IsOneOf(name.Text, {"pragma", "extension", "line"}))
            Fail(name.Where, "'#{}' is not a directive", name.Text);
    }

    void Define(TokenSpan definition, Origin where) {
        m_Macros.Define(definition, where);
        m_Result.Macros.push_back(definition.front());
    }

    void ReadVersion(TokenSpan rest, Origin where) {
        const std::uint32_t version = ParseInteger(Peek(rest, 0)).value_or(0);
        if (std::ranges::find(Versions, version) == Versions.end() || rest.size() > 2 ||
            !IsOneOf(Peek(rest, 1).Text, {"", "core", "compatibility", "es"}))
            Fail(where, "'{}' is not a version of GLSL", Spell(rest));
        // An include's own #version is there for editors, and does not overrule the shader's.
        if (std::exchange(m_SawVersion, true) && !m_Including.empty())
            return;
        SetVersion(version);
        if ((version == 100 || Peek(rest, 1) == "es") && !m_Macros.IsDefined("GL_ES"))
            Predefine("GL_ES 1");
        if (Peek(rest, 1) == "compatibility")
            Predefine("GL_compatibility_profile 1");
    }

    void Include(std::string operand, Origin where) {
        const bool quoted = operand.starts_with('"') && operand.ends_with('"');
        if (operand.size() < 3 || !(quoted || (operand.starts_with('<') && operand.ends_with('>'))))
            Fail(where, "#include needs a file name, as \"name\" or <name>");
        std::ranges::replace(operand, '\\', '/');
        const std::string name = operand.substr(1, operand.size() - 2);
        if (++m_Includes > Limits::Includes)
            Fail(where, "there are too many includes; the limit is {}", Limits::Includes);

        const std::uint32_t file = Find(name, quoted, where);
        if (m_Once.contains(file))
            return;
        if (m_Rules.EachOnce)
            m_Once.insert(file);
        // A file may meet itself once or twice and stop, thanks to a guard, so only depth proves a cycle.
        if (m_Including.size() == Limits::IncludeDepth) {
            if (std::ranges::find(m_Including, file) != m_Including.end())
                Fail(where, "'{}' includes itself in a cycle; give it #pragma once", name);
            Fail(where, "includes are nested too deeply; the limit is {}", Limits::IncludeDepth);
        }
        m_IncludedTokens += m_Sources.Get(file).Content.size();
        if (m_IncludedTokens > Limits::TotalSize)
            Fail(where, "the includes are too large; the limit is {} bytes in all", Limits::TotalSize);

        m_Including.push_back(file);
        Read(m_Sources.Get(file).Content);
        m_Including.pop_back();
    }

    std::uint32_t Find(const std::string& name, bool quoted, Origin where) {
        if (const std::optional<std::uint32_t> file = m_Sources.LoadFromLibrary(name))
            return *file;
        std::vector<std::filesystem::path> folders = m_Options.IncludeFolders;
        // Text in memory has no folder, but a reader can still find a bare name.
        const std::filesystem::path& includer = m_Sources.Get(where.File).Path;
        constexpr std::string_view Project = "res://";
        const bool inProject = name.starts_with(Project);
        const std::filesystem::path relative = PathFromUtf8(name.substr(inProject ? Project.size() : 0));
        if (inProject && !m_Rules.ProjectFolders.empty())
            folders.insert(folders.begin(), m_Rules.ProjectFolders.begin(), m_Rules.ProjectFolders.end());
        else if (relative.is_absolute())
            folders = {{}};
        else if (quoted && !includer.empty())
            folders.insert(folders.begin(), includer.parent_path());
        else if (m_Options.Reader)
            folders.emplace_back();

        std::string attempts;
        for (const std::filesystem::path& folder : folders) {
            const std::filesystem::path place = folder / relative;
            const Result<std::uint32_t> file =
                m_Sources.Load(m_Options.Reader ? place : MatchLetterCase(place), m_Options.Reader);
            if (file)
                return *file;
            const std::string& cause = file.GetError().Message;
            const std::string path = ToUtf8(place);
            attempts += "\n    " + (cause.find(path) == cause.npos ? fmt::format("'{}': {}", path, cause) : cause);
        }
        Fail(where, "cannot include '{}':{}", name, folders.empty() ? " no include folder is set" : attempts);
    }

    SourceSet& m_Sources;
    const ShaderOptions& m_Options;
    const IncludeRules& m_Rules;
    Macros m_Macros;
    std::deque<Tokens> m_Predefined;
    std::set<std::uint32_t> m_Once;
    std::vector<std::uint32_t> m_Including;
    std::size_t m_Includes = 0;
    std::size_t m_IncludedTokens = 0;
    bool m_SawVersion = false;
    StageSource m_Result;
};

} // namespace

TokenSpan GetDirective(TokenSpan tokens, std::size_t index) {
    if (!tokens[index].StartsLine || tokens[index] != "#")
        return {};
    std::size_t end = index + 1;
    while (end < tokens.size() && !tokens[end].StartsLine)
        ++end;
    return tokens.subspan(index, end - index);
}

StageSource Preprocess(std::span<const TokenSpan> parts, SourceSet& sources, const ShaderOptions& options,
                       const IncludeRules& rules) {
    return Preprocessor(sources, options, rules).Run(parts);
}

} // namespace Facet::Glsl
