#include <Facet/Renderer/Pass.h>

#include "Renderer/PassRecorder.h"

namespace Facet {

Pass::Pass() {
    Detach();
    m_HasEnded = false;
}

Pass::Pass(Pass&& other) noexcept : Pass() {
    *this = std::move(other);
}

Pass& Pass::operator=(Pass&& other) noexcept {
    if (this == &other)
        return *this;
    End();
    m_HasEnded = other.m_HasEnded;
    if (other.m_Recorder) {
        other.m_Recorder->Attach(*this);
        other.Detach();
    }
    return *this;
}

void Pass::Record(const Material& material, const Mesh& mesh, const PerDrawLayout* layout, const void* values) {
    if (m_Recorder) [[likely]]
        return m_Recorder->Record(material, mesh, layout, values);
    // The renderer may be gone, but the material's shader knows.
    if (m_HasEnded && material.m_State && material.m_State->GetShader().HasRenderer()) {
        const ShaderState& shader = material.m_State->GetShader();
        shader.GetCore().Misuse.Error("Cannot draw with '{}': the pass has ended.", shader.GetName());
    }
}

void Pass::SetScissor(std::optional<Rect> scissor) {
    if (m_Recorder)
        m_Recorder->SetScissor(scissor);
}

void Pass::SetLighting(const ClassicLighting& lighting) {
    if (m_Recorder)
        m_Recorder->SetLighting(lighting);
}

void Pass::Flush() {
    if (m_Recorder)
        m_Recorder->SendEarly();
}

void Pass::End() {
    if (m_Recorder)
        m_Recorder->End();
}

void Pass::Detach() {
    static constinit Batch full; // Has no room, so it is only ever read.
    m_Batches = &full;
    m_BatchMask = 0;
    m_Recorder = nullptr;
    m_HasEnded = true;
}

} // namespace Facet
