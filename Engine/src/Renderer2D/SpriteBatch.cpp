#include <Facet/Renderer2D/SpriteBatch.h>

#include <Facet/Renderer2D/Renderer2D.h>

namespace Facet {
namespace {

constexpr std::size_t ChunkSize = 1024;

} // namespace

std::size_t SpriteBatch::Add(Sprite sprite, const SpriteOptions& options) {
    if (m_Chunks.empty() || m_Chunks.back().Items.size() == ChunkSize)
        m_Chunks.emplace_back();
    m_Chunks.back().Items.push_back({std::move(sprite), options});
    m_Chunks.back().Recorded.reset();
    return GetCount() - 1;
}

void SpriteBatch::Set(std::size_t number, Sprite sprite, const SpriteOptions& options) {
    if (number >= GetCount())
        return;
    Chunk& chunk = m_Chunks[number / ChunkSize];
    chunk.Items[number % ChunkSize] = {std::move(sprite), options};
    chunk.Recorded.reset();
}

std::size_t SpriteBatch::GetCount() const {
    return m_Chunks.empty() ? 0 : (m_Chunks.size() - 1) * ChunkSize + m_Chunks.back().Items.size();
}

void SpriteBatch::Draw(Canvas& canvas, PackedColor tint) {
    for (Chunk& chunk : m_Chunks) {
        if (!chunk.Recorded) {
            chunk.Recorded = canvas.GetRenderer2D().Record([&](Canvas& recording) {
                for (const Item& item : chunk.Items)
                    recording.DrawSprite(item.Picture, item.Options);
            });
        }
        canvas.Draw(*chunk.Recorded, tint);
    }
}

} // namespace Facet
