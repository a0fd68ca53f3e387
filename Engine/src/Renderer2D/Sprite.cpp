#include <Facet/Renderer2D/Sprite.h>

#include <Facet/Renderer/Texture.h>

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace Facet {

Sprite::Sprite(Ref<Texture> texture) : m_Texture(std::move(texture)) {
    if (m_Texture) {
        m_Region = {0, 0, m_Texture->GetSize().x, m_Texture->GetSize().y};
        m_Size = m_Texture->GetSize();
    }
}

Sprite Sprite::Crop(const Rect& part) const {
    const Rect inside = Intersect(part, {0, 0, m_Region.Width, m_Region.Height});
    Sprite cropped;
    cropped.m_Pivot = m_Pivot;
    if (!inside.IsEmpty()) {
        cropped.m_Texture = m_Texture;
        cropped.m_Region = {m_Region.X + inside.X, m_Region.Y + inside.Y, inside.Width, inside.Height};
        cropped.m_Size = {inside.Width, inside.Height};
    }
    return cropped;
}

Sprite Sprite::CropFromTop(const Rect& part) const {
    Rect inside = Intersect(part, {0, 0, m_Region.Width, m_Region.Height});
    inside.Y = m_Region.Height - inside.Y - inside.Height;
    return Crop(inside);
}

std::vector<Sprite> Sprite::Split(const SheetLayout& layout) const {
    using Wide = glm::vec<2, std::int64_t>;
    const Wide size = layout.FrameSize;
    const Wide first = glm::max(layout.Margin, 0);
    const Wide step = size + Wide(glm::max(layout.Spacing, 0));
    std::vector<Sprite> frames;
    for (std::int64_t y = first.y; size.y > 0 && y + size.y <= m_Region.Height; y += step.y)
        for (std::int64_t x = first.x; size.x > 0 && x + size.x <= m_Region.Width; x += step.x)
            frames.push_back(
                CropFromTop({static_cast<int>(x), static_cast<int>(y), layout.FrameSize.x, layout.FrameSize.y}));
    return frames;
}

Sprite Sprite::WithPivot(glm::vec2 pivot) const {
    Sprite moved = *this;
    moved.m_Pivot = pivot;
    return moved;
}

const Sprite& SpriteAnimation::GetFrame(double seconds) const {
    static const Sprite none;
    const auto count = static_cast<double>(Frames.size());
    const double frame = std::floor(seconds * FramesPerSecond);
    const double index = Loops ? frame - count * std::floor(frame / count) : frame;
    return Frames.empty() ? none : Frames[static_cast<std::size_t>(index > 0.0 ? std::min(index, count - 1.0) : 0.0)];
}

} // namespace Facet
