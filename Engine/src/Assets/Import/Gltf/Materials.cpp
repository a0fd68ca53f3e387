#include "Assets/Import/Gltf/Materials.h"

#include <glm/common.hpp>
#include <glm/mat3x3.hpp>

#include <algorithm>
#include <cmath>

namespace Facet::Gltf {
namespace {

using tinygltf::Value;

float ToUnit(double value) {
    return static_cast<float>(std::clamp(value, 0.0, 1.0));
}

template <int Length>
glm::vec<Length, float> GetVector(const Value& object, const std::string& name, float otherwise) {
    glm::vec<Length, float> vector(otherwise);
    const Value& list = GetMember(object, name);
    if (list.IsArray() && list.ArrayLen() != Length)
        Refuse("'{}' has {} numbers, not {}", name, list.ArrayLen(), Length);
    for (int index = 0; list.IsArray() && index < Length; ++index)
        vector[index] = static_cast<float>(list.Get(index).GetNumberAsDouble());
    return vector;
}

/// glTF's coordinates start at the top left and ours at the bottom left, so the transform stands between two flips.
glm::mat3x2 ReadTransform(const Value& transform) {
    const glm::vec2 offset = GetVector<2>(transform, "offset", 0.0f);
    const glm::vec2 scale = GetVector<2>(transform, "scale", 1.0f);
    const float angle = GetNumber(transform, "rotation", 0.0f);
    const glm::vec2 alongU = glm::vec2(std::cos(angle), -std::sin(angle)) * scale.x;
    const glm::vec2 alongV = glm::vec2(std::sin(angle), std::cos(angle)) * scale.y;
    const glm::mat3 flip({1.0f, 0.0f, 0.0f}, {0.0f, -1.0f, 0.0f}, {0.0f, 1.0f, 1.0f});
    return glm::mat3x2(flip * glm::mat3({alongU, 0.0f}, {alongV, 0.0f}, {offset, 1.0f}) * flip);
}

Wrap ReadWrap(int wrap) {
    return wrap == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? Wrap::Clamp
           : wrap == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror
                                                           : Wrap::Repeat;
}

void ReadSampler(const tinygltf::Sampler& sampler, MapPlacement& placement) {
    const auto choose = [](int filter, std::initializer_list<int> nearest) {
        return std::ranges::count(nearest, filter) > 0 ? Filter::Nearest : Filter::Linear;
    };
    const int minify = sampler.minFilter;
    placement.Sampling.Magnify = choose(sampler.magFilter, {TINYGLTF_TEXTURE_FILTER_NEAREST});
    placement.Sampling.Minify =
        choose(minify, {TINYGLTF_TEXTURE_FILTER_NEAREST, TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST,
                        TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR});
    placement.Sampling.BetweenLevels =
        choose(minify, {TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST, TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_NEAREST});
    placement.UsesMipmaps = minify != TINYGLTF_TEXTURE_FILTER_NEAREST && minify != TINYGLTF_TEXTURE_FILTER_LINEAR;
    placement.Sampling.WrapU = ReadWrap(sampler.wrapS);
    placement.Sampling.WrapV = ReadWrap(sampler.wrapT);
}

class MaterialReader {
public:
    MaterialReader(Document& document, ModelMaterial& material) : m_Document(document), m_Material(material) {}

    TexCoordSets Read(const tinygltf::Material& source) {
        ReadCore(source);
        ReadExtensions(source.extensions);
        return AssignTexCoords();
    }

private:
    void ReadCore(const tinygltf::Material& source) {
        const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
        SurfaceFactors& factors = m_Material.Factors;
        m_Material.Name = source.name;
        for (int channel = 0; channel < 4; ++channel)
            factors.BaseColor[channel] = ToUnit(pbr.baseColorFactor[static_cast<std::size_t>(channel)]);
        for (std::size_t channel = 0; channel < source.emissiveFactor.size(); ++channel)
            factors.Emissive[static_cast<int>(channel)] =
                static_cast<float>(std::max(source.emissiveFactor[channel], 0.0));
        factors.Metallic = ToUnit(pbr.metallicFactor);
        factors.Roughness = ToUnit(pbr.roughnessFactor);
        factors.NormalScale = static_cast<float>(source.normalTexture.scale);
        factors.OcclusionStrength = ToUnit(source.occlusionTexture.strength);
        factors.Alpha = source.alphaMode == "BLEND"  ? AlphaMode::Blend
                        : source.alphaMode == "MASK" ? AlphaMode::Mask
                                                     : AlphaMode::Opaque;
        factors.AlphaCutoff = static_cast<float>(source.alphaCutoff);
        factors.DoubleSided = source.doubleSided;

        const auto read = [&](SurfaceMap map, const auto& use) {
            ReadMap(map, use.index, use.texCoord, GetExtension(use.extensions, "KHR_texture_transform"));
        };
        read(SurfaceMap::BaseColor, pbr.baseColorTexture);
        read(SurfaceMap::Metallic, pbr.metallicRoughnessTexture);
        read(SurfaceMap::Roughness, pbr.metallicRoughnessTexture);
        read(SurfaceMap::Normal, source.normalTexture);
        read(SurfaceMap::Occlusion, source.occlusionTexture);
        read(SurfaceMap::Emissive, source.emissiveTexture);
    }

    void ReadExtensions(const tinygltf::ExtensionMap& extensions) {
        SurfaceFactors& factors = m_Material.Factors;
        factors.Unlit = extensions.contains("KHR_materials_unlit");
        const Value& emissive = GetExtension(extensions, "KHR_materials_emissive_strength");
        factors.Emissive *= std::max(GetNumber(emissive, "emissiveStrength", 1.0f), 0.0f);
        // Zero is allowed, and reflects everything.
        const float ior = GetNumber(GetExtension(extensions, "KHR_materials_ior"), "ior", 1.5f);
        factors.Ior = ior == 0.0f ? ior : std::max(ior, 1.0f);

        const Value& specular = GetExtension(extensions, "KHR_materials_specular");
        factors.Specular = ReadScaledMap(SurfaceMap::Specular, specular, "specular", 1.0f);
        factors.SpecularColor = glm::max(GetVector<3>(specular, "specularColorFactor", 1.0f), 0.0f);
        ReadMap(SurfaceMap::SpecularColor, GetMember(specular, "specularColorTexture"));

        const Value& coat = GetExtension(extensions, "KHR_materials_clearcoat");
        factors.Clearcoat = ReadScaledMap(SurfaceMap::Clearcoat, coat, "clearcoat", 0.0f);
        factors.ClearcoatRoughness = ReadScaledMap(SurfaceMap::ClearcoatRoughness, coat, "clearcoatRoughness", 0.0f);
        factors.ClearcoatNormalScale = GetNumber(GetMember(coat, "clearcoatNormalTexture"), "scale", 1.0f);
        ReadMap(SurfaceMap::ClearcoatNormal, GetMember(coat, "clearcoatNormalTexture"));

        const Value& sheen = GetExtension(extensions, "KHR_materials_sheen");
        factors.SheenColor = glm::clamp(GetVector<3>(sheen, "sheenColorFactor", 0.0f), 0.0f, 1.0f);
        factors.SheenRoughness = ReadScaledMap(SurfaceMap::SheenRoughness, sheen, "sheenRoughness", 0.0f);
        ReadMap(SurfaceMap::SheenColor, GetMember(sheen, "sheenColorTexture"));

        const Value& transmission = GetExtension(extensions, "KHR_materials_transmission");
        factors.Transmission = ReadScaledMap(SurfaceMap::Transmission, transmission, "transmission", 0.0f);
    }

    /// Reads the map `nameTexture`, and returns `nameFactor`.
    float ReadScaledMap(SurfaceMap map, const Value& extension, const std::string& name, float otherwise) {
        ReadMap(map, GetMember(extension, name + "Texture"));
        return ToUnit(GetNumber(extension, name + "Factor", otherwise));
    }

    void ReadMap(SurfaceMap map, const Value& use) {
        ReadMap(map, GetIndex(use, "index"), std::max(GetIndex(use, "texCoord"), 0),
                GetMember(GetMember(use, "extensions"), "KHR_texture_transform"));
    }

    void ReadMap(SurfaceMap map, int textureIndex, int set, const Value& transform) {
        if (textureIndex < 0)
            return;
        const tinygltf::Model& objects = m_Document.Objects;
        const tinygltf::Texture& texture = At(objects.textures, textureIndex, "texture");
        if (texture.source < 0) {
            m_Document.Warn(fmt::format("Texture {} is left out: it has no PNG or JPEG image", textureIndex));
            return;
        }
        ModelMap& result = m_Material.Maps[static_cast<std::size_t>(map)].emplace();
        result.Image = CheckIndex(texture.source, objects.images.size(), "image");
        if (texture.sampler >= 0)
            ReadSampler(At(objects.samplers, texture.sampler, "sampler"), result.Placement);
        if (transform.IsObject())
            result.Placement.Transform = ReadTransform(transform);
        const int preferred = GetIndex(transform, "texCoord");
        m_Sets[static_cast<std::size_t>(map)] = preferred >= 0 ? preferred : set;
    }

    /// Sets 0 and 1 keep their places. A later set takes the place of one that no map uses.
    TexCoordSets AssignTexCoords() {
        TexCoordSets places{0, 1};
        for (std::size_t map = 0; map < SurfaceMapCount; ++map) {
            if (!m_Sets[map])
                continue;
            const int set = *m_Sets[map];
            auto place = std::ranges::find(places, set);
            if (place == places.end())
                place = std::ranges::find_if(places, [&](int held) { return std::ranges::count(m_Sets, held) == 0; });
            if (place == places.end()) {
                m_Document.Warn(fmt::format("A map of material '{}' is left out: a material can use two sets of "
                                            "texture coordinates, and TEXCOORD_{} is a third",
                                            m_Material.Name, set));
                m_Material.Maps[map].reset();
            } else {
                *place = set;
                m_Material.Maps[map]->Placement.UsesSecondTexCoords = place != places.begin();
            }
        }
        return places;
    }

    Document& m_Document;
    ModelMaterial& m_Material;
    std::array<std::optional<int>, SurfaceMapCount> m_Sets{};
};

} // namespace

std::vector<TexCoordSets> ReadMaterials(Document& document, Model& model) {
    std::vector<TexCoordSets> sets;
    const auto read = [&](const tinygltf::Material& source) {
        sets.push_back(Within("material", sets.size(),
                              [&] { return MaterialReader(document, model.Materials.emplace_back()).Read(source); }));
    };
    std::ranges::for_each(document.Objects.materials, read);
    const auto needsDefault = [](const tinygltf::Mesh& mesh) {
        return std::ranges::count(mesh.primitives, -1, &tinygltf::Primitive::material) > 0;
    };
    if (std::ranges::any_of(document.Objects.meshes, needsDefault))
        read({});
    return sets;
}

} // namespace Facet::Gltf
