#include "Shaders/Dialects/Jitter/SearchPath.h"
#include "Shaders/Dialects/Jitter/Textures.h"
#include "Shaders/Dialects/Legacy.h"
#include "Shaders/Limits.h"
#include "Shaders/Pipeline.h"
#include "Shaders/Source/Dialect.h"
#include "Shaders/Source/Edits.h"

#include <Facet/Core/LetterCase.h>

// Max's .jxs: XML that lists params and textures, and then the GLSL programs that use them.
namespace Facet::Glsl {
namespace {

using namespace Jitter;

constexpr std::size_t MostLanguages = 8;

ShaderStage ReadStageType(const Xml& xml, pugi::xml_node program) {
    const std::string type = xml.Require(program, "type");
    for (const ShaderStage stage : {ShaderStage::Vertex, ShaderStage::Geometry, ShaderStage::Fragment})
        if (ToLowerCase(type) == GetStageName(stage))
            return stage;
    Fail(xml.Locate(program, "type"),
         "programs of type '{}' are not supported; there are vertex, geometry and fragment", type);
}

/// The name that GLSL has for the primitive of a geometry program's attribute.
std::string ReadPrimitive(const Xml& xml, pugi::xml_node program, const char* attribute, bool isOutput) {
    const char* const given = program.attribute(attribute).as_string("triangles");
    const std::string name = ToLowerCase(given);
    if (name.starts_with("point"))
        return "points";
    if (!name.starts_with("line") && !name.starts_with("tri"))
        Fail(xml.Locate(program, attribute), "'{}' is not made of points, lines or triangles", given);
    return fmt::format("{}{}", name.starts_with("line") ? "line" : "triangle",
                       isOutput ? "_strip" : (name.ends_with("adjacency") ? "s_adjacency" : "s"));
}

/// The attributes say what the code's own layout qualifiers do not.
void CompleteGeometry(const Xml& xml, pugi::xml_node program, StageSource& stage, TextPool& pool) {
    constexpr unsigned DefaultVertices = 32;
    std::string layouts;
    const GeometryLayouts own = ReadGeometryLayouts(stage.Code);
    if (own.Vertices == 0)
        layouts += fmt::format("layout({}) in;", ReadPrimitive(xml, program, "input_type", false));
    if (!own.HasOutput)
        layouts += fmt::format("layout({}) out;", ReadPrimitive(xml, program, "output_type", true));
    if (!own.HasMaximum)
        layouts +=
            fmt::format("layout(max_vertices = {}) out;", program.attribute("vertices_out").as_uint(DefaultVertices));
    const Tokens tokens = TokenizeAt(layouts, stage.Start, pool);
    stage.Code.insert(stage.Code.begin(), tokens.begin(), tokens.end());
}

TokenSpan LoadTokens(const Xml& xml, pugi::xml_node node, Reading& reading) {
    return reading.Sources.Get(LoadSource(xml.Require(node, "source"), xml.Locate(node, "source"), reading)).Content;
}

/// The files that go in front of a program. One that names no program goes in front of all.
std::vector<TokenSpan> LoadIncludes(const Xml& xml, pugi::xml_node program, Reading& reading) {
    std::vector<TokenSpan> parts;
    std::size_t tokens = 0;
    for (const pugi::xml_node parent : {xml.GetRoot(), program.parent()}) {
        for (const pugi::xml_node include : parent.children("include")) {
            if (!IsOneOf(include.attribute("program").value(), {"", program.attribute("name").value()}))
                continue;
            tokens += parts.emplace_back(LoadTokens(xml, include, reading)).size();
            if (parts.size() > Limits::Includes || tokens > Limits::TotalSize)
                Fail(xml.Locate(include), "there is too much to include; the limit is {} files and {} bytes",
                     Limits::Includes, Limits::TotalSize);
        }
    }
    return parts;
}

StageSource ReadProgram(const Xml& xml, pugi::xml_node program, Reading& reading) {
    TextPool& pool = reading.Sources.GetPool();
    std::vector<TokenSpan> parts = LoadIncludes(xml, program, reading);
    const bool isInline = std::string_view(program.attribute("source").value()).empty();
    const Tokens inside = isInline ? Tokenize(pool.Keep(xml.GetCode(program)), xml.GetFile(), pool) : Tokens();
    parts.push_back(isInline ? TokenSpan(inside) : LoadTokens(xml, program, reading));

    StageSource stage = Preprocess(parts, reading.Sources, reading.Options);
    stage.HostLines.clear(); // They may point into `inside`, and mean nothing here.
    stage.Stage = ReadStageType(xml, program);
    stage.Start = xml.Locate(program);
    Limits::Check(stage.Code);
    if (stage.Stage == ShaderStage::Geometry)
        CompleteGeometry(xml, program, stage, pool);
    return stage;
}

// Uniforms belong to a whole program, so a param reaches the variable of its name whichever stage it is bound to.
std::vector<StageSource> ReadLanguage(const Xml& xml, pugi::xml_node language, const Parameters& parameters,
                                      Reading& reading) {
    xml.ExpectOnly(language, {"bind", "include", "program", "description"});
    for (const pugi::xml_node bind : language.children("bind"))
        if (const char* const name = bind.attribute("param").value(); !parameters.contains(name))
            xml.Warn(xml.Locate(bind), fmt::format("there is no param '{}' to bind", name));

    std::vector<StageSource> stages;
    for (const pugi::xml_node program : language.children("program")) {
        const ShaderStage stage = ReadStageType(xml, program);
        if (std::ranges::count(stages, stage, &StageSource::Stage) > 0)
            Fail(xml.Locate(program), "this is a second {} program", GetStageName(stage));
        stages.push_back(ReadProgram(xml, program, reading));
    }
    if (stages.empty())
        Fail(xml.Locate(language), "this <language> has no <program>");
    std::ranges::sort(stages, {}, &StageSource::Stage);

    reading.Traits = {.Dialect = ShaderDialect::Jitter};
    ApplyParameters(parameters, stages, reading);
    ApplyTextures(xml, parameters, stages, reading);
    return stages;
}

std::vector<pugi::xml_node> ListGlslLanguages(const Xml& xml) {
    std::vector<pugi::xml_node> languages;
    for (const pugi::xml_node language : xml.GetRoot().children("language"))
        if (ToLowerCase(language.attribute("name").as_string(language.attribute("type").as_string("glsl"))) == "glsl")
            languages.push_back(language);
    if (const pugi::xml_node other = xml.GetRoot().child("language"); languages.empty())
        Fail(xml.Locate(other ? other : xml.GetRoot()), "there is no <language name=\"glsl\">{}",
             other ? "; Cg and ARB programs are not supported" : "");
    if (languages.size() > MostLanguages)
        Fail(xml.Locate(languages[MostLanguages]), "there are too many languages; the limit is {}", MostLanguages);
    return languages;
}

/// Compiles a language on trial, and returns its first error.
std::optional<Message> FindError(const Xml& xml, pugi::xml_node language, const Parameters& parameters,
                                 Reading reading) {
    std::vector<Message> messages;
    try {
        std::vector<StageSource> stages = ReadLanguage(xml, language, parameters, reading);
        TranslateDialects(stages, reading);
        messages = Compile(stages, {}).Messages;
    } catch (const Failure& failure) {
        messages = failure.Messages;
    }
    const auto error = std::ranges::find_if(messages, &Message::IsError);
    return error == messages.end() ? std::nullopt : std::optional(*error);
}

/// As in Max, the first that compiles. If none does, the errors to show are the first's.
pugi::xml_node ChooseLanguage(const Xml& xml, const Parameters& parameters, Reading& reading) {
    const std::vector<pugi::xml_node> languages = ListGlslLanguages(xml);
    std::vector<Message> errors;
    for (const pugi::xml_node language : languages) {
        const std::optional<Message> error =
            languages.size() == 1 ? std::nullopt : FindError(xml, language, parameters, reading);
        if (error) {
            errors.push_back(*error);
            continue;
        }
        for (const Message& passed : errors)
            xml.Warn(passed.Where, passed.Text + "; a later <language> is used instead");
        return language;
    }
    return languages.front();
}

bool IsJitter(const SourceFile& file) {
    return Peek(file.Content, 0) == "<" || ToLowerCase(ToUtf8(file.Path.extension())) == ".jxs";
}

} // namespace

std::vector<StageSource> ReadJitter(std::uint32_t file, Reading& reading) {
    if (!IsJitter(reading.Sources.Get(file)))
        return {};
    const Xml xml(file, reading);
    const pugi::xml_node root = xml.GetRoot();
    if (ToLowerCase(root.name()) != "jittershader")
        Fail(xml.Locate(root), "this XML is no shader: it starts with <{}>, not <jittershader>", root.name());
    xml.ExpectOnly(root, {"description", "param", "texture", "include", "language"});

    const Parameters parameters = ReadParameters(xml);
    return ReadLanguage(xml, ChooseLanguage(xml, parameters, reading), parameters, reading);
}

} // namespace Facet::Glsl
