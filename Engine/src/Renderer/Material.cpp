#include <Facet/Renderer/Material.h>

#include "Renderer/MaterialState.h"

namespace Facet {

// A material without a shader has no state, and ignores everything. Drawing with it logs that.

Material::Material() = default;

Material::Material(Ref<Shader> shader)
    : m_State(shader ? std::make_unique<MaterialState>(std::move(shader), std::nullopt) : nullptr) {}

Material::Material(Ref<Shader> shader, const RenderState& state)
    : m_State(shader ? std::make_unique<MaterialState>(std::move(shader), state) : nullptr) {}

Material::Material(const Material& other)
    : m_State(other.m_State ? std::make_unique<MaterialState>(*other.m_State) : nullptr), m_Stamp(other.m_Stamp) {}

Material::Material(Material&& other) noexcept
    : m_State(std::move(other.m_State)), m_Stamp(std::exchange(other.m_Stamp, 0)) {}

Material& Material::operator=(Material other) noexcept {
    m_State = std::move(other.m_State);
    m_Stamp = other.m_Stamp;
    return *this;
}

Material::~Material() = default;

Ref<Shader> Material::GetShader() const {
    return m_State ? m_State->GetOwner() : nullptr;
}

RenderState Material::GetState() const {
    return m_State ? m_State->GetState() : RenderState();
}

void Material::SetState(const RenderState& state) {
    if (m_State && m_State->SetState(state))
        m_Stamp = 0;
}

void Material::Set(Name name, Color color) {
    SetValues(name, Get<glm::vec3>(name) ? DataType::Float3 : DataType::Float4, &color, 1);
}

void Material::Set(Name name, Ref<Texture> texture, std::optional<Sampler> sampling) {
    if (m_State && m_State->SetTexture(name, {std::move(texture), sampling}))
        m_Stamp = 0;
}

void Material::Set(Name name, Ref<Buffer> buffer) {
    if (m_State && m_State->SetBuffer(name, std::move(buffer)))
        m_Stamp = 0;
}

void Material::SetValues(Name name, DataType type, const void* values, std::size_t count) {
    if (m_State && m_State->SetValues(name, type, values, count))
        m_Stamp = 0;
}

bool Material::GetValue(Name name, DataType type, void* value) const {
    return m_State && m_State->GetValue(name, type, value);
}

} // namespace Facet
