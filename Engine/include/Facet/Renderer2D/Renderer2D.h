#pragma once

#include <Facet/Renderer/Renderer.h>
#include <Facet/Renderer2D/Camera2D.h>
#include <Facet/Renderer2D/Canvas.h>
#include <Facet/Renderer2D/Statistics2D.h>

namespace Facet {

/// Draws that tie keep the order in which they came.
enum class Order2D : std::uint8_t {
    Submitted,
    ByLayer,
    /// Within a layer, from the top of the world down, by a sprite's pivot, a text's position and a shape's middle.
    ByLayerAndY,
};

struct CanvasDesc {
    Ref<Framebuffer> Target{}; ///< By default the renderer's default target.
    std::optional<Color> Clear{};
    Camera2D Camera{};
    Order2D Order = Order2D::Submitted;
    Color Bars = Color::Black; ///< What `Clear` makes of the bars around a virtual resolution.
};

struct RecordOptions {
    Order2D Order = Order2D::Submitted;
    float Zoom = 2.0f; ///< The most pixels to a unit at which the corners of its text should still be sharp.
};

struct Renderer2DOptions {
    int BatchCapacity = 8192; ///< Sprites, shapes or glyphs in one draw call, from 1 to 1,048,576.
    int MaxAtlasSize = 4096;  ///< The side that a page grows to before another is started, from 1,024 to 4,096.
};

/// Sprites, shapes and text. Copies are the same Renderer2D, so that layers can share its atlas and its shaders, each
/// with a canvas and a camera of its own. For the renderer's thread, and of no use once the renderer is gone.
class Renderer2D {
public:
    explicit Renderer2D(Renderer& renderer, const Renderer2DOptions& options = {});

    /// Like passes, canvases run in the order in which they end, and one may be opened inside another.
    Canvas Begin(const CanvasDesc& desc = {});

    /// Keeps what `draw` draws.
    Drawing Record(const std::function<void(Canvas&)>& draw, const RecordOptions& options = {});

    // The plain forms log their error and return a stand-in, as the renderer's do.

    Sprite LoadSprite(const std::filesystem::path& path, Filter filter = Filter::Linear);
    Sprite CreateSprite(const Image& image, Filter filter = Filter::Linear);

    /// With the component FACET_TEXT. The stand-in is the built-in font.
    Font LoadFont(const std::filesystem::path& path, const FontOptions& options = {});
    Result<Font> TryLoadFont(const std::filesystem::path& path, const FontOptions& options = {});

    /// From a fragment stage in GLSL, or a Godot `canvas_item` shader. A file is hot-reloaded.
    SpriteMaterial LoadMaterial(const std::filesystem::path& path, const ShaderOptions& options = {});
    SpriteMaterial CreateMaterial(const std::string& source, const ShaderOptions& options = {});
    Result<SpriteMaterial> TryLoadMaterial(const std::filesystem::path& path, const ShaderOptions& options = {});
    Result<SpriteMaterial> TryCreateMaterial(const std::string& source, const ShaderOptions& options = {});

    /// Does now what the sprite's first draw would do: copies it to the atlas.
    void WarmUp(const Sprite& sprite);
    /// Builds each built-in shader, for Alpha and Add blending, for targets like this one.
    void WarmUp(const Ref<Framebuffer>& target = {});

    /// Of the last frame that ended.
    const Statistics2D& GetStatistics() const;
    Renderer& GetRenderer() const;

private:
    friend class Canvas;

    explicit Renderer2D(Ref<Renderer2DCore> core) : m_Core(std::move(core)) {}

    SpriteMaterial StandInFor(const Error& error, bool asserts);

    Ref<Renderer2DCore> m_Core;
};

} // namespace Facet
