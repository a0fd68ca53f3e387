#include <Facet/Renderer3D/Material3D.h>

#include "Renderer3D/SurfaceState.h"

#include <algorithm>

namespace Facet {
namespace {

Features FindNeeds(const SurfaceState::Contents& contents) {
    const SurfaceFactors& factors = contents.Factors;
    const Features coverage = FeaturesIf(factors.Alpha == AlphaMode::Mask, Feature::Mask) |
                              FeaturesIf(factors.Alpha == AlphaMode::Blend, Feature::Blend) |
                              FeaturesIf(factors.DoubleSided, Feature::DoubleSided);
    if (factors.Unlit)
        return coverage | Feature::Unlit;

    const auto has = [&](SurfaceMap map) { return contents.Maps[static_cast<std::size_t>(map)].Source != nullptr; };
    const bool hasOwnSpecular = factors.Ior != 1.5f || factors.Specular != 1.0f ||
                                factors.SpecularColor != glm::vec3(1.0f) || has(SurfaceMap::Specular) ||
                                has(SurfaceMap::SpecularColor) || IsGiven(contents.Shading.Surface);
    return coverage | FeaturesIf(hasOwnSpecular, Feature::Specular) |
           FeaturesIf(factors.Clearcoat > 0.0f, Feature::Clearcoat) |
           FeaturesIf(factors.SheenColor != glm::vec3(0.0f), Feature::Sheen) |
           FeaturesIf(factors.Transmission > 0.0f, Feature::Transmission);
}

SurfaceState::Value& FindOrAdd(std::vector<SurfaceState::Value>& values, std::string_view name) {
    const auto found = std::ranges::find(values, name, &SurfaceState::Value::Name);
    return found != values.end() ? *found : values.emplace_back(SurfaceState::Value{std::string(name)});
}

} // namespace

Material3D::Material3D(const SurfaceFactors& factors) : m_State(std::make_shared<SurfaceState>()) {
    SetFactors(factors);
}

const SurfaceFactors& Material3D::GetFactors() const {
    return m_State->Held.Factors;
}

void Material3D::SetFactors(const SurfaceFactors& factors) {
    SurfaceState::Contents& contents = Edit().Held;
    contents.Factors = factors;
    contents.Needs = FindNeeds(contents);
}

void Material3D::SetMap(SurfaceMap map, Ref<Texture> texture, const MapPlacement& placement) {
    SurfaceState::Map wanted{std::move(texture), placement};
    if (m_State->Held.Maps[static_cast<std::size_t>(map)] == wanted)
        return;
    SurfaceState& state = Edit();
    state.Held.Maps[static_cast<std::size_t>(map)] = std::move(wanted);
    state.Held.Needs = FindNeeds(state.Held);
    state.Variants.clear();
}

Ref<Texture> Material3D::GetMap(SurfaceMap map) const {
    return m_State->Held.Maps[static_cast<std::size_t>(map)].Source;
}

void Material3D::SetShading(CustomShading shading) {
    SurfaceState& state = Edit();
    state.Held.Shading = std::move(shading);
    state.Held.Needs = FindNeeds(state.Held);
    state.Variants.clear();
}

void Material3D::Set(std::string_view name, Ref<Texture> texture) {
    SurfaceState::Value& value = FindOrAdd(Edit().Held.Values, name);
    value.Numbers.clear();
    value.Picture = std::move(texture);
}

void Material3D::SetValues(std::string_view name, DataType type, const void* values, std::size_t count) {
    if (count == 0)
        return;
    SurfaceState::Value& value = FindOrAdd(Edit().Held.Values, name);
    const auto* const bytes = static_cast<const std::byte*>(values);
    value.Type = type;
    value.Numbers.assign(bytes, bytes + count * Describe(type).GetSize());
    value.Picture = nullptr;
}

SurfaceState& Material3D::Edit() {
    if (m_State.use_count() > 1)
        m_State = std::make_shared<SurfaceState>(SurfaceState{m_State->Held, {}});
    for (SurfaceState::Variant& variant : m_State->Variants)
        variant.IsStale = true;
    return *m_State;
}

} // namespace Facet
