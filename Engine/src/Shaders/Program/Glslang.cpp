#include "Shaders/Program/Glslang.h"

#include "Shaders/Limits.h"
#include "Shaders/Source/Stages.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <array>
#include <charconv>

namespace Facet::Glsl {
namespace {

/// Text for glslang, and where each of its lines came from.
struct Listing {
    std::string Text;
    std::vector<Origin> Lines;
};

Listing MakeListing(const StageSource& source) {
    Listing listing{fmt::format("#version {} core\n", source.Version), {source.Start, source.Start}};
    for (const Token& token : source.Code) {
        if (token.Where != listing.Lines.back()) {
            listing.Text += '\n';
            listing.Lines.push_back(token.Where);
        }
        listing.Text.append(token.Text) += ' ';
    }
    return listing;
}

bool RemovePrefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

std::string_view Trim(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Tidies "'token' : reason", and puts the parser's own terms into the user's.
std::string Reword(std::string_view text) {
    constexpr auto Phrases = std::to_array<std::array<std::string_view, 2>>({
        {"'' : ", ""},
        {"' : ", "': "},
        {"  ", " "},
        {"required extension not requested:", "needs an extension, and only core GLSL is supported:"},
        {"memory exhausted", "statements are nested too deeply, as in a chain of over 1000 'else if'"},
        {"unexpected IDENTIFIER", "unexpected name"},
        {"LEFT_PAREN", "'('"},
        {"RIGHT_PAREN", "')'"},
        {"LEFT_BRACE", "'{'"},
        {"RIGHT_BRACE", "'}'"},
        {"LEFT_BRACKET", "'['"},
        {"RIGHT_BRACKET", "']'"},
        {"SEMICOLON", "';'"},
        {"COMMA", "','"},
    });
    std::string result(text);
    for (const auto& [from, to] : Phrases) {
        // The grammar's names appear only in syntax errors; elsewhere such words are the user's.
        if (from[0] >= 'A' && from[0] <= 'Z' && result.find("syntax error") == result.npos)
            continue;
        for (std::size_t at = 0; (at = result.find(from, at)) != result.npos;)
            result.replace(at, from.size(), to);
    }
    return std::string(Trim(result));
}

/// Reads lines such as "ERROR: 0:12: 'x' : undeclared identifier", up to the first error.
std::vector<Message> ReadLog(std::string_view log, const Listing& listing) {
    std::vector<Message> messages;
    while (!log.empty() && (messages.empty() || !messages.back().IsError)) {
        std::string_view line = log.substr(0, log.find('\n'));
        log.remove_prefix(std::min(line.size() + 1, log.size()));
        const bool isError = RemovePrefix(line, "ERROR: ");
        if (!isError && !RemovePrefix(line, "WARNING: "))
            continue;

        std::size_t number = 1;
        if (RemovePrefix(line, "0:")) {
            line.remove_prefix(std::from_chars(line.data(), line.data() + line.size(), number).ptr - line.data());
            RemovePrefix(line, ": ");
        }
        const Origin where = listing.Lines[std::clamp<std::size_t>(number, 1, listing.Lines.size()) - 1];
        messages.push_back({isError, where, Reword(line)});
    }
    return messages;
}

/// The linker gives no lines, but names a function on the line after its message, as "    name(vf3;".
[[noreturn]] void FailToLink(std::string_view log, const Listing& listing, const StageSource& source) {
    const std::string_view stage = GetStageName(source.Stage);
    if (log.find("Missing entry point") != log.npos)
        Fail(source.Start, "the {} stage has no main function", stage);

    const std::size_t indent = log.find("\n    ");
    const std::string_view detail = indent == log.npos ? "" : Trim(log.substr(indent + 1));
    const std::string_view function = detail.substr(0, detail.find('('));
    if (const auto token = std::ranges::find(source.Code, function, &Token::Text); token != source.Code.end()) {
        if (log.find("Recursion detected") != log.npos)
            Fail(token->Where, "'{}' is recursive, which GLSL does not allow", function);
        if (log.find("No function definition") != log.npos)
            Fail(token->Where, "'{}' is called but never defined", function);
    }
    throw Failure{ReadLog(log, listing)};
}

/// Starts glslang on first use. It is never shut down, so that a shader may compile while the program exits.
const TBuiltInResource& GetResources() {
    static const TBuiltInResource resources = [] {
        glslang::InitializeProcess();
        TBuiltInResource limits = *GetDefaultResources();
        limits.maxCombinedTextureImageUnits = 4 * Limits::Resources; // Also bounds the bindings that we hand out.
        limits.maxDrawBuffers = Limits::DrawBuffers;
        return limits;
    }();
    return resources;
}

} // namespace

SpirV CompileToSpirV(const StageSource& source, std::vector<Message>& warnings) {
    constexpr std::array Languages{EShLangVertex, EShLangGeometry, EShLangFragment, EShLangCompute};
    const EShLanguage language = Languages[static_cast<std::size_t>(source.Stage)];
    const TBuiltInResource& resources = GetResources();
    const Listing listing = MakeListing(source);
    const char* const text = listing.Text.c_str();

    glslang::TShader shader(language);
    shader.setStrings(&text, 1);
    shader.setPreamble("#extension GL_EXT_null_initializer : enable\n"); // For `= {}`, which is a zero of any type.
    shader.setEnvInput(glslang::EShSourceGlsl, language, glslang::EShClientOpenGL, 100);
    shader.setEnvClient(glslang::EShClientOpenGL, glslang::EShTargetOpenGL_450);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    // These only excuse missing qualifiers. Nothing is mapped, so the SPIR-V shows what the text declares.
    shader.setAutoMapLocations(true);
    shader.setAutoMapBindings(true);
    const bool parsed = shader.parse(&resources, static_cast<int>(source.Version), false, EShMsgSpvRules);
    const std::vector<Message> messages = ReadLog(shader.getInfoLog(), listing);
    if (!parsed)
        throw Failure{messages};
    warnings.insert(warnings.end(), messages.begin(), messages.end());

    glslang::TProgram program;
    program.addShader(&shader);
    if (!program.link(EShMsgSpvRules))
        FailToLink(program.getInfoLog(), listing, source);

    SpirV words;
    glslang::GlslangToSpv(*program.getIntermediate(language), words);
    return words;
}

std::string GetGlslangVersion() {
    const glslang::Version version = glslang::GetVersion();
    return fmt::format("{}.{}.{}{}", version.major, version.minor, version.patch, version.flavor);
}

} // namespace Facet::Glsl
