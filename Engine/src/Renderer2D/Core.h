#pragma once

#include "Renderer2D/Atlas/SpriteCache.h"
#include "Renderer2D/Programs.h"

#include <Facet/Renderer2D/Renderer2D.h>

#include <unordered_set>

namespace Facet {

/// The part that draws text. Only the first text to be drawn makes one, so other games do not link it.
class TextExtension {
public:
    virtual ~TextExtension() = default;

    /// Gives up the glyphs of fonts that are gone. No draw is waiting.
    virtual void Sweep() = 0;
    virtual const Atlas& GetAtlas() const = 0;
};

/// What the copies of a Renderer2D, and their canvases, share.
class Renderer2DCore final : public TextureObserver {
public:
    Renderer2DCore(Renderer& renderer, const Renderer2DOptions& options);
    ~Renderer2DCore() override;

    /// One that is not open.
    CanvasRecorder& FindRecorder();
    void OnTextureChanging(const Texture& texture) override;

    /// Logs each message once, because a mistake in a frame repeats sixty times a second.
    void Complain(const std::string& message);

    /// Never zero, and never the same twice.
    std::uint64_t NewSerial() { return ++m_Serial; }

    /// Of the frame being drawn.
    Statistics2D& GetCounts() { return m_Counts; }
    const Statistics2D& GetStatistics();

    Renderer& Backend;
    const Renderer2DOptions Options;
    Copier Copies;
    SpriteCache Sprites;
    Programs Shaders;
    Scope<TextExtension> Text;

private:
    void FollowFrames();

    std::vector<Scope<CanvasRecorder>> m_Recorders;
    std::unordered_set<std::string> m_Complaints;
    std::uint64_t m_Serial = 0;
    std::uint64_t m_CountedFrame = 0; ///< How many frames had ended when m_Counts began.
    std::uint64_t m_SweptFrame = 0;
    Statistics2D m_Counts;
    Statistics2D m_Statistics;
};

} // namespace Facet
