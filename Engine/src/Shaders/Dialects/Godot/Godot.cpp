#include "Shaders/Dialects/Dialects.h"
#include "Shaders/Dialects/Godot/Script.h"
#include "Shaders/Limits.h"

#include <Facet/Core/LetterCase.h>

#include <array>

namespace Facet::Glsl {
namespace Godot {
namespace {

struct BlendName {
    std::string_view Mode;
    ShaderBlend Blend;
};

constexpr auto BlendNames = std::to_array<BlendName>({
    {"blend_mix", ShaderBlend::Mix},
    {"blend_add", ShaderBlend::Add},
    {"blend_sub", ShaderBlend::Subtract},
    {"blend_mul", ShaderBlend::Multiply},
    {"blend_premul_alpha", ShaderBlend::Premultiplied},
    {"blend_disabled", ShaderBlend::Opaque},
});

std::string GetExtension(const SourceFile& file) {
    return ToLowerCase(ToUtf8(file.Path.extension()));
}

bool IsGodot(const SourceFile& file) {
    const TokenSpan tokens = file.Content;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const bool startsStatement = tokens[i].StartsLine || Peek(tokens, i - 1) == ";";
        if (tokens[i] == "shader_type" && startsStatement &&
            IsOneOf(Peek(tokens, i + 1).Text, {"canvas_item", "particles", "spatial", "sky", "fog", "texture_blit"}))
            return true;
    }
    return IsOneOf(GetExtension(file), {".gdshader", ".gdshaderinc"});
}

/// `res://` is the folder of `project.godot`. A game may well not ship that file, so any folder above will do.
std::vector<std::filesystem::path> ListProjectFolders(const std::filesystem::path& file, const ShaderOptions& options) {
    std::error_code error;
    std::vector<std::filesystem::path> folders;
    std::filesystem::path path = options.Reader || file.empty() ? file : std::filesystem::absolute(file, error);
    for (path = path.lexically_normal(); path.has_relative_path();) {
        path = path.parent_path();
        if (!options.Reader && std::filesystem::exists(path / "project.godot", error))
            return {path};
        folders.push_back(path);
    }
    return folders;
}

Tokens ReadCode(std::uint32_t file, Reading& reading) {
    ShaderOptions options = reading.Options;
    options.Defines.insert(options.Defines.begin(), {{"RENDERER_COMPATIBILITY", "0"},
                                                     {"RENDERER_MOBILE", "1"},
                                                     {"RENDERER_FORWARD_PLUS", "2"},
                                                     {"CURRENT_RENDERER", "2"}});
    const SourceFile& source = reading.Sources.Get(file);
    const IncludeRules rules{.EachOnce = true, .ProjectFolders = ListProjectFolders(source.Path, options)};
    Tokens code = Preprocess(std::array{TokenSpan(source.Content)}, reading.Sources, options, rules).Code;
    Limits::Check(code);
    return code;
}

class Assembler {
public:
    Assembler(std::uint32_t file, Reading& reading) : m_Whole{file, 0}, m_Reading(reading) {
        const Tokens code = ReadCode(file, reading);
        m_Script = Parse(code, reading.Sources);
        const auto usesBuiltIn = [&](std::string_view name) {
            return Contains(code, name) && !m_Script.Variables.contains(name);
        };
        const auto& textures = m_Script.Textures;
        m_IsGodot3 = std::ranges::find(textures, TextureSource::Screen, &TextureHint::Source) == textures.end() &&
                     (m_Script.HasGodot3Hints || GetExtension(reading.Sources.Get(file)) == ".shader" ||
                      std::ranges::any_of(std::array{"SCREEN_TEXTURE", "WORLD_MATRIX", "EXTRA_MATRIX",
                                                     "PROJECTION_MATRIX", "MODULATE", "NORMALMAP"},
                                          usesBuiltIn));
    }

    std::vector<StageSource> Run() {
        const Token& type = m_Script.Type;
        if (type.Text.empty())
            Fail(m_Whole, "there is no shader_type: a Godot shader starts with 'shader_type canvas_item;' or the like");
        if (type != "canvas_item" && type != "particles")
            Fail(type.Where, "shader_type {} is not supported; canvas_item and particles are", type.Text);

        std::vector<StageSource> stages = type == "particles" ? MakeParticles() : MakeCanvasItem();
        // The user's uniforms are the material's alone, whatever their names would ask for in GLSL.
        for (const UniformHint& uniform : m_Script.Uniforms)
            stages[0].Uniforms.push_back({uniform.Name, Semantic::None});
        m_Reading.Traits.Uniforms = std::move(m_Script.Uniforms);
        m_Reading.Traits.Textures = std::move(m_Script.Textures);
        return stages;
    }

private:
    std::vector<StageSource> MakeCanvasItem() {
        m_Reading.Traits.Dialect = ShaderDialect::GodotCanvas;
        m_Reading.Traits.Blend = ShaderBlend::Mix;
        for (const Token& mode : m_Script.Modes) {
            if (const auto found = std::ranges::find(BlendNames, mode.Text, &BlendName::Mode);
                found != BlendNames.end())
                m_Reading.Traits.Blend = found->Blend;
            else if (mode == "light_only")
                Fail(mode.Where, "render_mode light_only shows nothing without 2D lights, which are not supported");
            else if (!IsOneOf(mode.Text, {"unshaded", "skip_vertex_transform", "world_vertex_coords"}))
                Fail(mode.Where, "'{}' is not a render mode of canvas_item", mode.Text);
        }
        if (const Part* const light = FindFunction("light"))
            m_Reading.Warnings.push_back({false, light->Code[0].Where,
                                          fmt::format("{}() is left out: there are no 2D lights", light->Function)});
        m_Images = {"TEXTURE"};
        if (m_IsGodot3 && !m_Script.Variables.contains("SCREEN_TEXTURE"))
            m_Images.insert("SCREEN_TEXTURE");

        const auto named = std::ranges::find(m_Reading.Options.Defines, "FACET_GODOT_HOST", &ShaderDefine::Name);
        const std::string host =
            named != m_Reading.Options.Defines.end() ? named->Value : "<facet/godot/mesh_host.glsl>";
        std::vector<StageSource> stages;
        stages.push_back(MakeStage(ShaderStage::Vertex, "VERTEX", host, {{"vertex"}}));
        stages.push_back(MakeStage(ShaderStage::Fragment, "FRAGMENT", host, {{"fragment"}, true}));
        stages[0].Uniforms = {{"facet_Time", Semantic::HourlyTime},
                              {"facet_Viewport", Semantic::Viewport},
                              {"facet_Model", Semantic::Model},
                              {"facet_ViewProjection", Semantic::ViewProjection}};
        stages[0].Inputs = {{"a_TexCoord", InputRole::TexCoord}, {"a_Color", InputRole::Color}};
        DescribeTextures();
        return stages;
    }

    void DescribeTextures() {
        std::vector<TextureHint>& textures = m_Script.Textures;
        // In Godot 4 a uniform's hints alone say how it is sampled. In Godot 3 that was the texture's affair.
        for (TextureHint& texture : std::span(textures).first(m_IsGodot3 ? 0 : textures.size())) {
            texture.Sampling = texture.Sampling.value_or(Sampler{});
            texture.Mipmaps = texture.Mipmaps.value_or(false);
        }
        textures.insert(textures.begin(),
                        {.Name = "TEXTURE", .Input = 0, .Fallback = TextureFallback::White, .Mipmaps = false});
        if (m_Used.contains("NORMAL_TEXTURE"))
            textures.push_back({.Name = "NORMAL_TEXTURE", .Fallback = TextureFallback::FlatNormal});
        if (m_Used.contains("SPECULAR_SHININESS_TEXTURE"))
            textures.push_back({.Name = "SPECULAR_SHININESS_TEXTURE", .Fallback = TextureFallback::White});
        if (m_Used.contains("SCREEN_TEXTURE"))
            textures.push_back({.Name = "SCREEN_TEXTURE",
                                .Source = TextureSource::Screen,
                                .Sampling = Sampler{},
                                .Mipmaps = m_Used.contains("textureLod")});
    }

    std::vector<StageSource> MakeParticles() {
        m_Reading.Traits.Dialect = ShaderDialect::GodotParticles;
        for (const Token& mode : m_Script.Modes)
            if (!IsOneOf(mode.Text, {"keep_data", "disable_force", "disable_velocity", "collision_use_scale"}))
                Fail(mode.Where, "'{}' is not a render mode of particles", mode.Text);
        m_IsGodot3 = FindFunction("vertex") && !FindFunction("start") && !FindFunction("process");
        const Selection selection = m_IsGodot3 ? Selection{{"vertex"}, true} : Selection{{"start", "process"}, true};
        std::vector<StageSource> stages;
        stages.push_back(MakeStage(ShaderStage::Compute, "PARTICLES", "<facet/godot/particles.glsl>", selection));
        return stages;
    }

    const Part* FindFunction(std::string_view name) const {
        const auto found = std::ranges::find(m_Script.Parts, name, &Part::Function);
        return found == m_Script.Parts.end() ? nullptr : &*found;
    }

    StageSource MakeStage(ShaderStage kind, std::string_view name, const std::string& host,
                          const Selection& selection) {
        TextPool& pool = m_Reading.Sources.GetPool();
        Tokens code = SelectCode(m_Script, selection, m_Images);
        const NameSet used = TranslateWords(code, m_Script, pool);
        m_Used.insert(used.begin(), used.end());

        StageSource stage{kind, m_Whole, 450, ReadHost(name, host, used)};
        Append(stage.Code, code);
        for (const std::string_view entry : selection.Entries)
            if (!FindFunction(entry))
                Append(stage.Code, Write(fmt::format("void {}() {{}}", entry), m_Whole, pool));
        if (kind != ShaderStage::Compute)
            Append(stage.Code, PassVaryings(kind == ShaderStage::Vertex));
        return stage;
    }

    /// The host and the user's code do not see each other's macros.
    Tokens ReadHost(std::string_view stage, const std::string& host, const NameSet& used) {
        ShaderOptions options = m_Reading.Options;
        options.Preludes.clear();
        std::erase_if(options.Defines, [](const ShaderDefine& define) { return !define.Name.starts_with("FACET_"); });
        options.Defines.push_back({fmt::format("FACET_GODOT_{}", stage)});
        if (m_IsGodot3)
            options.Defines.push_back({"FACET_GODOT_3"});
        for (const Token& mode : m_Script.Modes)
            options.Defines.push_back({fmt::format("FACET_GODOT_MODE_{}", mode.Text)});
        for (const std::string_view name : used)
            options.Defines.push_back({fmt::format("FACET_GODOT_USES_{}", name)});
        const Tokens include = Write("#include " + host, m_Whole, m_Reading.Sources.GetPool());
        return Preprocess(std::array{TokenSpan(include)}, m_Reading.Sources, options).Code;
    }

    /// A varying is an ordinary variable in each stage, since fragment() may write one too, and may be a bool.
    Tokens PassVaryings(bool sending) {
        TextPool& pool = m_Reading.Sources.GetPool();
        Tokens code;
        Tokens body;
        for (const Varying& varying : m_Script.Varyings) {
            const Origin where = varying.Name.Where;
            Tokens declarator{varying.Name};
            Append(declarator, varying.Sizes);
            TranslateWords(declarator, m_Script, pool);

            std::string type(varying.Type == "bool" ? "uint" : varying.Type);
            if (type.starts_with("bvec"))
                type[0] = 'u';
            const std::string carrier = fmt::format("facet_Varying{}", &varying - m_Script.Varyings.data());
            const bool flat = varying.Flat || type.starts_with('i') || type.starts_with('u');
            Append(code, Write(fmt::format("{} {} {} {}", flat ? "flat" : "", sending ? "out" : "in", type, carrier),
                               where, pool));
            Append(code, TokenSpan(declarator).subspan(1));
            Append(code, Write(";", where, pool));

            const std::string_view own = declarator[0].Text;
            const std::string_view cast = type == varying.Type ? "" : sending ? type : varying.Type;
            Append(body, Write(fmt::format("{} = {}({});", sending ? carrier : own, cast, sending ? own : carrier),
                               where, pool));
        }
        Append(code, Write("void FacetPassVaryings() {", m_Whole, pool));
        Append(code, body);
        Append(code, Write("}", m_Whole, pool));
        return code;
    }

    Origin m_Whole;
    Reading& m_Reading;
    Script m_Script;
    NameSet m_Images;
    NameSet m_Used; ///< The built-ins that any stage mentions.
    bool m_IsGodot3 = false;
};

} // namespace
} // namespace Godot

std::vector<StageSource> ReadGodot(std::uint32_t file, Reading& reading) {
    if (!Godot::IsGodot(reading.Sources.Get(file)))
        return {};
    return Godot::Assembler(file, reading).Run();
}

} // namespace Facet::Glsl
