#include "Renderer3D/ShaderLibrary.h"

#include "Core/Format.h"

#include <Facet/Core/Log.h>

#include <algorithm>
#include <atomic>
#include <bit>

namespace Facet {
namespace {

/// By the bits of Features.
// clang-format off
constexpr std::array FeatureNames{
    "NORMALS", "TANGENTS", "TEXCOORDS", "SECOND_TEXCOORDS", "COLORS", "NO_SURFACE", "SKIN", "MORPHS",
    "MORPHED_NORMALS", "MORPHED_TANGENTS", "TINT",
    "MASK", "BLEND", "DOUBLE_SIDED", "UNLIT", "SPECULAR", "CLEARCOAT", "SHEEN", "TRANSMISSION",
    "DEPTH_ONLY", "ENVIRONMENT", "OCCLUSION", "SUN", "SUN_SHADOWS", "LIGHTS", "SPOTS", "SPOT_SHADOWS",
    "ANTI_ALIASING", "PRECISE_REFLECTIONS", "EARLY_TONE"};
// clang-format on
static_assert(FeatureNames.size() == Feature::ToneShift);

struct MapUse {
    std::string_view Name;
    Features Layer = 0; ///< Without which it has no effect.
};

/// By SurfaceMap, which is also the order of their importance.
constexpr std::array<MapUse, SurfaceMapCount> MapUses{{
    {"BASE_COLOR"},
    {"METALLIC"},
    {"ROUGHNESS"},
    {"NORMAL"},
    {"OCCLUSION"},
    {"EMISSIVE"},
    {"SPECULAR"},
    {"SPECULAR_COLOR"},
    {"CLEARCOAT", Feature::Clearcoat},
    {"CLEARCOAT_ROUGHNESS", Feature::Clearcoat},
    {"CLEARCOAT_NORMAL", Feature::Clearcoat},
    {"SHEEN_COLOR", Feature::Sheen},
    {"SHEEN_ROUGHNESS", Feature::Sheen},
    {"TRANSMISSION", Feature::Transmission},
}};

constexpr std::string_view VertexFunctionName = "vertex function";
constexpr std::string_view SurfaceFunctionName = "surface function";
constexpr std::string_view Magenta = "void ShadeSurface(inout Surface s) { s.BaseColor = vec4(1, 0, 1, 1); }";

std::string Define(Features features) {
    std::string text = fmt::format("#define PBR_TONE {}\n", features >> Feature::ToneShift);
    for (std::size_t bit = 0; bit < FeatureNames.size(); ++bit)
        if (features >> bit & 1)
            text += fmt::format("#define PBR_{}\n", FeatureNames[bit]);
    return text;
}

/// Takes out what cannot show in this kind of draw, so that more of them share a shader.
Features Simplify(Features features) {
    if (features & Feature::DepthOnly) {
        features = (features | FeaturesIf(features & Feature::Blend, Feature::Mask)) & ~Feature::Blend;
        return features &
               ~(Feature::Layers | Feature::Unlit | FeaturesIf(!(features & Feature::Mask), Feature::DoubleSided));
    }
    if (features & (Feature::Unlit | Feature::NoSurface))
        return features & ~(Feature::Lighting | Feature::Layers);
    return features & ~FeaturesIf(features & Feature::SeeThrough, Feature::Occlusion);
}

std::uint32_t CountSceneSamplers(Features features) {
    constexpr std::uint32_t DataAndAlbedos = 2;
    return DataAndAlbedos + ((features & Feature::Shadows) != 0) +
           std::popcount(features &
                         (Feature::Morphs | Feature::Environment | Feature::Occlusion | Feature::Transmission));
}

/// The maps that a draw reads. Those that agree in texture and placement share a sampler, and so a fetch.
class MapPlan {
public:
    MapPlan(const SurfaceState::Contents& surface, Features features, std::size_t room) {
        const bool isCovered = (features & Feature::DepthOnly) && !(features & Feature::Mask);
        const bool readsAll = !(features & (Feature::DepthOnly | Feature::Unlit)) || IsGiven(surface.Shading.Surface);
        const std::size_t count = isCovered ? 0 : readsAll ? SurfaceMapCount : 1;
        for (std::size_t index = 0; index < count; ++index) {
            const SurfaceState::Map& map = surface.Maps[index];
            if (!map.Source || (MapUses[index].Layer & ~features))
                continue;
            const std::size_t slot = std::ranges::find(m_Slots, map) - m_Slots.begin();
            if (slot == room) {
                IsCutShort = true;
                continue;
            }
            if (slot == m_Slots.size())
                AddSlot(map, features);
            Text += fmt::format("#define PBR_{0}_MAP PBR_MAP_{1}\n#define PBR_{0}_TEXCOORD PBR_TEXCOORD_{1}\n",
                                MapUses[index].Name, slot);
            Attributes |= FeaturesIf(MapUses[index].Name.ends_with("NORMAL"), Feature::Tangents);
        }
    }

    void Apply(Material& material) const {
        for (std::size_t slot = 0; slot < m_Slots.size(); ++slot) {
            const SurfaceState::Map& map = m_Slots[slot];
            material.Set(fmt::format("u_PbrMap{}", slot), map.Source, map.Placement.Sampling);
            material.Set(fmt::format("u_PbrPlacement{}", slot), map.Placement.Transform);
        }
    }

    std::string Text;
    Features Attributes = 0;
    bool IsCutShort = false;

private:
    void AddSlot(const SurfaceState::Map& map, Features features) {
        const MapPlacement& placement = map.Placement;
        const bool usesSecond = placement.UsesSecondTexCoords && (features & Feature::SecondTexCoords);
        Attributes |= usesSecond ? Feature::SecondTexCoords : Feature::TexCoords;
        std::string place = usesSecond ? "v_PbrSecondTexCoord" : "PbrTexCoord()";
        if (placement.Transform != glm::mat3x2(1.0f))
            place = fmt::format("(u_PbrPlacement{} * vec3({}, 1.0))", m_Slots.size(), place);
        const bool skipsMipmaps = !placement.UsesMipmaps && map.Source->GetLevelCount() > 1;
        Text +=
            fmt::format("uniform sampler2D u_PbrMap{0};\nuniform mat3x2 u_PbrPlacement{0};\n"
                        "#define PBR_TEXCOORD_{0} {1}\n#define PBR_MAP_{0} {2}(u_PbrMap{0}, PBR_TEXCOORD_{0}{3})\n",
                        m_Slots.size(), place, skipsMipmaps ? "textureLod" : "texture", skipsMipmaps ? ", 0.0" : "");
        m_Slots.push_back(map);
    }

    std::vector<SurfaceState::Map> m_Slots;
};

/// Leaves out the attributes that nothing reads, as each costs interpolation.
Features DropUnread(Features features, const CustomShading& shading, Features readByMaps) {
    if (IsGiven(shading.Vertex) || IsGiven(shading.Surface))
        return features;
    Features unread = (Feature::TexCoords | Feature::SecondTexCoords | Feature::Tangents) & ~readByMaps;
    if (features & (Feature::DepthOnly | Feature::Unlit))
        unread |= Feature::Normals;
    if ((features & Feature::DepthOnly) && !(features & Feature::Mask))
        unread |= Feature::Colors | Feature::Tint;
    return features & ~unread;
}

RenderState MakeState(Features features, CullMode cull) {
    if (features & Feature::Blend)
        return {.Blend = BlendMode::Premultiplied, .Depth = DepthState::ReadOnly, .Cull = cull};
    return {.Cull = cull};
}

void SetFactors(Material& material, const SurfaceFactors& factors) {
    material.Set("PbrMaterial.BaseColor", factors.BaseColor);
    material.Set("PbrMaterial.Metallic", factors.Metallic);
    material.Set("PbrMaterial.Roughness", factors.Roughness);
    material.Set("PbrMaterial.Emissive", factors.Emissive);
    material.Set("PbrMaterial.NormalScale", factors.NormalScale);
    material.Set("PbrMaterial.OcclusionStrength", factors.OcclusionStrength);
    material.Set("PbrMaterial.Ior", factors.Ior);
    material.Set("PbrMaterial.Specular", factors.Specular);
    material.Set("PbrMaterial.SpecularColor", factors.SpecularColor);
    material.Set("PbrMaterial.Clearcoat", factors.Clearcoat);
    material.Set("PbrMaterial.ClearcoatRoughness", factors.ClearcoatRoughness);
    material.Set("PbrMaterial.ClearcoatNormalScale", factors.ClearcoatNormalScale);
    material.Set("PbrMaterial.SheenColor", factors.SheenColor);
    material.Set("PbrMaterial.SheenRoughness", factors.SheenRoughness);
    material.Set("PbrMaterial.Transmission", factors.Transmission);
    // A blended surface casts a shadow where it is more there than not.
    material.Set("PbrMaterial.AlphaCutoff", factors.Alpha == AlphaMode::Mask ? factors.AlphaCutoff : 0.5f);
}

void SetValues(Material& material, const std::vector<SurfaceState::Value>& values) {
    for (const SurfaceState::Value& value : values) {
        if (value.Numbers.empty())
            material.Set(value.Name, value.Picture);
        else
            material.SetValues(value.Name, value.Type, value.Numbers.data(),
                               value.Numbers.size() / Describe(value.Type).GetSize());
    }
}

std::atomic<std::uint64_t> LibraryCount;

} // namespace

ShaderLibrary::ShaderLibrary(Renderer& renderer) : m_Renderer(renderer), m_Id(++LibraryCount) {}

SurfaceState::Variant& ShaderLibrary::GetVariant(SurfaceState& surface, Features wanted, CullMode cull,
                                                 bool isMirrored) {
    const SurfaceState::VariantKey key{m_Id, wanted, cull, isMirrored};
    const auto found = std::ranges::find(surface.Variants, key, &SurfaceState::Variant::Key);
    const bool isNew = found == surface.Variants.end();
    SurfaceState::Variant& variant = isNew ? surface.Variants.emplace_back() : *found;
    if (isNew || (variant.Broken && variant.Broken->IsValid())) {
        variant = {};
        variant.Key = key;
        Build(surface.Held, variant);
    }
    if (std::exchange(variant.IsStale, false)) {
        SetFactors(variant.Bound, surface.Held.Factors);
        if (!variant.Broken)
            SetValues(variant.Bound, surface.Held.Values);
    }
    return variant;
}

void ShaderLibrary::Build(const SurfaceState::Contents& surface, SurfaceState::Variant& variant) {
    const Features features = Simplify(variant.Key.Wanted);
    const auto isTexture = [](const SurfaceState::Value& value) { return value.Numbers.empty(); };
    const std::size_t taken = CountSceneSamplers(features) + std::ranges::count_if(surface.Values, isTexture);
    const std::size_t limit = m_Renderer.GetDevice().MaxSamplers;
    const MapPlan maps(surface, features, limit - std::min(taken, limit));
    if (maps.IsCutShort && !std::exchange(m_HasWarnedOfSamplers, true))
        Log::Warning(fmt::format("A material has more textures than this device's {} samplers leave room for, so its "
                                 "last maps are left out.",
                                 limit));

    variant.Compiled = DropUnread(features, surface.Shading, maps.Attributes);
    Ref<Shader> shader = GetMeshShader(Define(variant.Compiled) + maps.Text, surface.Shading);
    if (!shader->IsValid()) {
        // The renderer's own stand-in would not know where to put an instance.
        variant.Compiled = Simplify(variant.Compiled | Feature::Unlit);
        variant.Broken = std::exchange(
            shader, GetMeshShader(Define(variant.Compiled) + maps.Text, {.Surface = {std::string(Magenta)}}));
    }
    variant.Bound = Material(std::move(shader), MakeState(variant.Compiled, variant.Key.Cull));
    variant.Bound.Set("PbrMaterial.IsMirrored", variant.Key.IsMirrored);
    maps.Apply(variant.Bound);
}

Ref<Shader> ShaderLibrary::GetMeshShader(const std::string& preamble, const CustomShading& shading) {
    const auto include = [this](const ShaderFunction& function, std::string_view name) {
        const std::string file =
            function.Code.empty() ? ToUtf8(m_Renderer.ResolvePath(function.File)) : std::string(name);
        return IsGiven(function) ? fmt::format("#include \"{}\"\n", file) : "";
    };
    const std::string text =
        fmt::format("#version 450\n{}{}{}#type vertex\n#include <facet/pbr/vertex.glsl>\n{}"
                    "#type fragment\n#include <facet/pbr/fragment.glsl>\n{}",
                    preamble, IsGiven(shading.Vertex) ? "#define PBR_VERTEX_FUNCTION\n" : "",
                    IsGiven(shading.Surface) ? "#define PBR_SURFACE_FUNCTION\n" : "",
                    include(shading.Vertex, VertexFunctionName), include(shading.Surface, SurfaceFunctionName));

    Ref<Shader>& shader = m_MeshShaders[text + '\0' + shading.Vertex.Code + '\0' + shading.Surface.Code];
    if (shader)
        return shader;
    ShaderOptions options;
    // Code is included as if it were a file, so that messages count its own lines.
    if (!shading.Vertex.Code.empty() || !shading.Surface.Code.empty()) {
        options.Reader = [shading, root = m_Renderer.ResolvePath(".")](const std::filesystem::path& path) {
            constexpr std::size_t Largest = std::size_t{4} << 20;
            if (path == VertexFunctionName || path == SurfaceFunctionName)
                return Result<std::string>((path == VertexFunctionName ? shading.Vertex : shading.Surface).Code);
            return ReadFile(root / path, Largest);
        };
    }
    shader = m_Renderer.CreateShader({.Name = "Material3D", .Text = text}, options);
    return shader;
}

Material& ShaderLibrary::GetScreenMaterial(const ScreenShader& shader) {
    const auto [entry, isNew] = m_ScreenMaterials.try_emplace(shader);
    if (isNew) {
        std::string text = "#version 450\n" + Define(shader.Output);
        for (const std::string_view name : shader.Defines)
            text += name.empty() ? "" : fmt::format("#define {}\n", name);
        text += fmt::format("#type vertex\n#include <facet/pbr/screen.glsl>\n"
                            "#type fragment\n#include <facet/pbr/{}.glsl>\n",
                            shader.File);
        entry->second =
            Material(m_Renderer.CreateShader({.Name = fmt::format("Scene3D {}", shader.File), .Text = text}),
                     {.Depth = DepthState::Off});
    }
    return entry->second;
}

void ShaderLibrary::DrawScreen(const Material& material, const Ref<Framebuffer>& target, std::optional<Rect> viewport) {
    m_Renderer.BeginPass({.Target = target, .Viewport = viewport}).Draw(material, m_ScreenMesh);
}

} // namespace Facet
