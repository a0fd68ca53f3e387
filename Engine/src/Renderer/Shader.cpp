#include <Facet/Renderer/Shader.h>

#include "Renderer/ShaderState.h"

namespace Facet {

Shader::Shader() : m_State(std::make_unique<ShaderState>(*this)) {}

Shader::~Shader() = default;

bool Shader::IsValid() const {
    return m_State->IsValid();
}

const ShaderLayout& Shader::GetLayout() const {
    static const ShaderLayout Empty;
    return IsValid() ? m_State->GetInterface()->Layout : Empty;
}

const ShaderTraits& Shader::GetTraits() const {
    return m_State->GetTraits();
}

const std::string& Shader::GetErrors() const {
    return m_State->GetErrors();
}

std::uint32_t Shader::GetRevision() const {
    return m_State->GetRevision();
}

Result<> Shader::Reload() {
    return m_State->Reload();
}

void Shader::Release() {
    m_State->Release();
}

} // namespace Facet
