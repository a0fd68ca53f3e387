#include "Renderer2D/Core.h"

#include "Renderer2D/CanvasRecorder.h"

#include <Facet/Core/Log.h>

#include <bit>

namespace Facet {
namespace {

Renderer2DOptions Settle(const Renderer2DOptions& options) {
    return {std::clamp(options.BatchCapacity, 1, 1 << 20),
            static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp(options.MaxAtlasSize, 1024, 4096))))};
}

void Clear(Statistics2D& statistics) {
    statistics.Batches.clear();
    statistics.Instances = statistics.Bytes = 0;
}

} // namespace

Renderer2DCore::Renderer2DCore(Renderer& renderer, const Renderer2DOptions& options)
    : Backend(renderer), Options(Settle(options)), Copies(renderer),
      Sprites(renderer, Copies, Options.MaxAtlasSize, [this](const std::string& message) { Complain(message); }),
      Shaders(renderer) {}

Renderer2DCore::~Renderer2DCore() = default;

CanvasRecorder& Renderer2DCore::FindRecorder() {
    FollowFrames();
    if (std::ranges::none_of(m_Recorders, &CanvasRecorder::IsOpen)) {
        // A tool that runs no frames must get its space back too, now and then.
        constexpr std::uint64_t CanvasesPerSweep = 256;
        if (std::exchange(m_SweptFrame, m_CountedFrame) != m_CountedFrame || m_Serial % CanvasesPerSweep == 0) {
            Sprites.Sweep();
            if (Text)
                Text->Sweep();
        }
    }
    const auto idle = std::ranges::find_if_not(m_Recorders, &CanvasRecorder::IsOpen);
    return idle != m_Recorders.end() ? **idle : *m_Recorders.emplace_back(std::make_unique<CanvasRecorder>(*this));
}

void Renderer2DCore::OnTextureChanging(const Texture& texture) {
    if (!Sprites.MarkChanged(texture))
        return;
    // NOLINTNEXTLINE(modernize-loop-convert): running a pass may call back, and open another canvas.
    for (std::size_t index = 0; index < m_Recorders.size(); ++index)
        m_Recorders[index]->RunDrawsSoFar();
}

void Renderer2DCore::Complain(const std::string& message) {
    if (m_Complaints.insert(message).second)
        Log::Error(message);
}

void Renderer2DCore::FollowFrames() {
    const std::uint64_t frames = Backend.GetStatistics().Frames;
    if (frames == m_CountedFrame)
        return;
    std::swap(m_Counts, m_Statistics);
    Clear(m_Counts);
    if (std::exchange(m_CountedFrame, frames) + 1 != frames)
        Clear(m_Statistics);
}

const Statistics2D& Renderer2DCore::GetStatistics() {
    FollowFrames();
    m_Statistics.AtlasPages = 0;
    m_Statistics.AtlasTexels = m_Statistics.AtlasTexelsUsed = 0;
    Sprites.GetAtlas().AddTo(m_Statistics);
    if (Text)
        Text->GetAtlas().AddTo(m_Statistics);
    return m_Statistics;
}

} // namespace Facet
