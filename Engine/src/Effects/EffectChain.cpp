#include <Facet/Effects/EffectChain.h>

#include "Effects/Pictures.h"

namespace Facet {

void EffectChain::Apply(const Ref<Texture>& source, const Ref<Framebuffer>& target) {
    const Ref<Framebuffer> last = target ? target : m_Renderer->GetDefaultTarget();
    if (m_Effects.empty() && source && source != last->GetColor())
        CopyPicture(*m_Renderer, m_Copy, source, last);

    Ref<Texture> picture = source ? source : last->GetColor();
    for (std::size_t index = 0; index + 1 < m_Effects.size(); ++index) {
        Ref<Framebuffer>& between = m_Between[index % 2];
        FitPicture(*m_Renderer, between, {.Size = last->GetSize(), .Format = m_Format});
        m_Effects[index].Apply(picture, between);
        picture = between->GetColor();
    }
    if (!m_Effects.empty())
        m_Effects.back().Apply(picture, last);
}

} // namespace Facet
