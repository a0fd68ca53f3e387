#include "Assets/Import/Assimp/Scene.h"
#include "Assets/Import/Words.h"

#include <assimp/scene.h>
#include <glm/common.hpp>

#include <cmath>

namespace Facet {
namespace {

Wrap ToWrap(aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Wrap ? Wrap::Repeat : mode == aiTextureMapMode_Mirror ? Wrap::Mirror : Wrap::Clamp;
}

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, const aiMaterial& source, const AssimpInput& input, Pictures& pictures)
        : m_Scene(scene), m_Source(source), m_Input(input), m_Pictures(pictures) {}

    ModelMaterial Read() {
        m_Material.Name = m_Source.GetName().C_Str();
        ReadFactors();
        ReadColorMaps();
        ReadSurfaceMaps();
        return std::move(m_Material);
    }

private:
    struct FoundMap {
        ModelMap Map;
        float BumpScale;
    };

    std::optional<float> GetNumber(const char* key, unsigned type, unsigned index) const {
        ai_real value = 0;
        const bool found = m_Source.Get(key, type, index, value) == AI_SUCCESS && std::isfinite(value);
        return found ? std::optional(std::max(static_cast<float>(value), 0.0f)) : std::nullopt;
    }

    std::optional<glm::vec3> GetColor(const char* key, unsigned type, unsigned index) const {
        aiColor3D color;
        const bool found =
            m_Source.Get(key, type, index, color) == AI_SUCCESS && std::isfinite(color.r + color.g + color.b);
        return found ? std::optional(glm::max(glm::vec3(color.r, color.g, color.b), 0.0f)) : std::nullopt;
    }

    void ReadFactors() {
        const auto fraction = [](std::optional<float> value, float fallback) {
            return std::min(value.value_or(fallback), 1.0f);
        };
        SurfaceFactors& factors = m_Material.Factors;
        // None of these formats says which side of a face is seen.
        factors.DoubleSided = true;
        // For a mesh without a material, assimp makes up a grey that would darken its vertex colours.
        if (m_Material.Name == AI_DEFAULT_MATERIAL_NAME && m_Input.Format != AssimpFormat::Stl &&
            m_Input.MaterialLibrary.find(AI_DEFAULT_MATERIAL_NAME) == std::string_view::npos)
            return;
        const glm::vec3 diffuse = GetColor(AI_MATKEY_COLOR_DIFFUSE).value_or(glm::vec3(1.0f));
        factors.BaseColor = {glm::min(GetColor(AI_MATKEY_BASE_COLOR).value_or(diffuse), 1.0f),
                             fraction(GetNumber(AI_MATKEY_OPACITY), 1.0f)};
        // Programs disagree on what the transparency of an FBX material means, and none means it to be invisible.
        if (m_Input.Format == AssimpFormat::Stl || (m_Input.Format == AssimpFormat::Fbx && factors.BaseColor.a == 0.0f))
            factors.BaseColor.a = 1.0f;
        factors.Alpha = factors.BaseColor.a < 1.0f ? AlphaMode::Blend : AlphaMode::Opaque;
        factors.Emissive = GetColor(AI_MATKEY_COLOR_EMISSIVE).value_or(glm::vec3(0.0f));
        factors.Metallic = fraction(GetNumber(AI_MATKEY_METALLIC_FACTOR), 0.0f);

        // Walter et al. (2007) match a Phong exponent to a slope, which is the square of the roughness.
        const float exponent = GetNumber(AI_MATKEY_SHININESS).value_or(0.0f);
        factors.Roughness = fraction(GetNumber(AI_MATKEY_ROUGHNESS_FACTOR), std::pow(2.0f / (exponent + 2.0f), 0.25f));
        if (const std::optional<float> ior = GetNumber(AI_MATKEY_REFRACTI); ior > 1.0f)
            factors.Ior = *ior;
        factors.SheenColor = glm::min(GetColor(AI_MATKEY_SHEEN_COLOR_FACTOR).value_or(glm::vec3(0.0f)), 1.0f);
        factors.Clearcoat = fraction(GetNumber(AI_MATKEY_CLEARCOAT_FACTOR), 0.0f);
        factors.ClearcoatRoughness = fraction(GetNumber(AI_MATKEY_CLEARCOAT_ROUGHNESS_FACTOR), 0.0f);
        int shading = 0;
        factors.Unlit = m_Source.Get(AI_MATKEY_SHADING_MODEL, shading) == AI_SUCCESS && shading == aiShadingMode_Unlit;
    }

    std::optional<MapSource> FindSource(aiTextureType type) const {
        aiString name;
        unsigned channel = 0;
        std::array modes{aiTextureMapMode_Wrap, aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
        if (m_Source.GetTexture(type, 0, &name, nullptr, &channel, nullptr, nullptr, modes.data()) != AI_SUCCESS ||
            name.length == 0)
            return {};
        if (m_Input.Format == AssimpFormat::Obj)
            return m_Input.Maps[*ToNumber<std::size_t>(name.C_Str())];

        aiUVTransform transform;
        m_Source.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform);
        MapSource source{name.C_Str(), {.UsesSecondTexCoords = channel == 1}};
        source.Placement.Transform = {transform.mScaling.x,
                                      0.0f,
                                      0.0f,
                                      transform.mScaling.y, //
                                      transform.mTranslation.x,
                                      transform.mTranslation.y};
        source.Placement.Sampling.WrapU = ToWrap(modes[0]);
        source.Placement.Sampling.WrapV = ToWrap(modes[1]);
        return source;
    }

    /// The first of those kinds whose picture can be had.
    std::optional<FoundMap> FindMap(std::initializer_list<aiTextureType> types) {
        for (const aiTextureType type : types) {
            const std::optional<MapSource> source = FindSource(type);
            if (!source)
                continue;
            // Without a height, an embedded picture is a file of `mWidth` bytes. FBX has no other kind.
            const aiTexture* const embedded = m_Scene.GetEmbeddedTexture(source->Name.c_str());
            const ByteView file =
                embedded && embedded->mHeight == 0 ? ByteView(embedded->pcData, embedded->mWidth) : ByteView();
            if (const std::optional<std::uint32_t> image = m_Pictures.Load(source->Name, file))
                return FoundMap{{*image, source->Placement}, source->BumpScale};
        }
        return {};
    }

    std::optional<ModelMap>& GetSlot(SurfaceMap map) { return m_Material.Maps[static_cast<std::size_t>(map)]; }

    bool SetMap(SurfaceMap map, std::initializer_list<aiTextureType> types) {
        const std::optional<FoundMap> found = FindMap(types);
        if (found)
            GetSlot(map) = found->Map;
        return found.has_value();
    }

    /// In FBX a picture takes the place of its colour. In MTL it is multiplied by it, but many files leave that black.
    glm::vec3 GetTint(glm::vec3 color) const {
        return m_Input.Format == AssimpFormat::Obj && color != glm::vec3(0.0f) ? color : glm::vec3(1.0f);
    }

    void ReadColorMaps() {
        SurfaceFactors& factors = m_Material.Factors;
        if (SetMap(SurfaceMap::BaseColor, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}))
            factors.BaseColor = {GetTint(factors.BaseColor), factors.BaseColor.a};
        if (SetMap(SurfaceMap::Emissive, {aiTextureType_EMISSION_COLOR, aiTextureType_EMISSIVE}))
            factors.Emissive = GetTint(factors.Emissive);
        if (SetMap(SurfaceMap::SheenColor, {aiTextureType_SHEEN}))
            factors.SheenColor = GetTint(factors.SheenColor);
        SetMap(SurfaceMap::SpecularColor, {aiTextureType_SPECULAR});

        if (const std::optional<FoundMap> opacity = FindMap({aiTextureType_OPACITY})) {
            std::optional<ModelMap>& colors = GetSlot(SurfaceMap::BaseColor);
            colors = {m_Pictures.WithOpacity(colors ? std::optional(colors->Image) : std::nullopt, opacity->Map.Image),
                      colors.value_or(opacity->Map).Placement};
            factors.Alpha = AlphaMode::Blend;
        }
    }

    void ReadSurfaceMaps() {
        SurfaceFactors& factors = m_Material.Factors;
        if (SetMap(SurfaceMap::Metallic, {aiTextureType_METALNESS}))
            factors.Metallic = 1.0f;
        if (SetMap(SurfaceMap::Roughness, {aiTextureType_DIFFUSE_ROUGHNESS}))
            factors.Roughness = 1.0f;
        SetMap(SurfaceMap::Occlusion, {aiTextureType_AMBIENT_OCCLUSION});
        if (const auto bump = FindMap({aiTextureType_NORMAL_CAMERA, aiTextureType_NORMALS, aiTextureType_HEIGHT})) {
            GetSlot(SurfaceMap::Normal) = {m_Pictures.AsNormals(bump->Map.Image), bump->Map.Placement};
            factors.NormalScale = bump->BumpScale;
        }
    }

    const aiScene& m_Scene;
    const aiMaterial& m_Source;
    const AssimpInput& m_Input;
    Pictures& m_Pictures;
    ModelMaterial m_Material;
};

} // namespace

ModelMaterial ConvertMaterial(const aiScene& scene, const aiMaterial& material, const AssimpInput& input,
                              Pictures& pictures) {
    return MaterialReader(scene, material, input, pictures).Read();
}

} // namespace Facet
