#pragma once

#include <Facet/Core/Color.h>
#include <Facet/Renderer/Camera.h>
#include <Facet/Renderer/FrameInputs.h>
#include <Facet/Renderer/Framebuffer.h>
#include <Facet/Renderer/Material.h>
#include <Facet/Renderer/Mesh.h>
#include <Facet/Renderer/PerDraw.h>
#include <Facet/Renderer/Rect.h>

#include <cstring>
#include <optional>

namespace Facet {

class PassRecorder;
struct ClassicLighting;

/// Whether a pass may reorder its draws.
enum class DrawOrder : std::uint8_t {
    Submitted,
    /// Opaque draws that test and write depth are grouped by material and mesh, so they merge in whatever order they
    /// come. Any other draw keeps its place, so only surfaces at exactly equal depth can look different.
    Sorted,
};

/// Where and how a pass draws.
struct PassDesc {
    Ref<Framebuffer> Target{}; ///< By default the screen, or what Renderer::SetDefaultTarget put in its place.
    /// Clears the viewport's colour, and with it depth to 1 and stencil to 0.
    std::optional<Color> Clear{};
    std::optional<float> ClearDepth{};
    std::optional<std::uint8_t> ClearStencil{};
    bool KeepDepth = false; ///< Limits `Clear` to colour.
    std::optional<Facet::Camera> Camera{};
    std::optional<Rect> Viewport{}; ///< By default the whole target.
    DrawOrder Order = DrawOrder::Submitted;
    /// The camera of the frame before, for shaders that work out motion. By default it has not moved.
    std::optional<Facet::Camera> PreviousCamera{};
    /// The clock and the mouse, in place of Renderer::GetFrameInputs: to pause or scrub this pass alone.
    std::optional<FrameInputs> Inputs{};
};

/// The per-draw struct behind `Draw(material, mesh, transform)`. Its field feeds whichever model, model-view,
/// model-view-projection and normal matrices the shader declares, as a `u_Model` in any per-draw struct does.
struct ModelTransform {
    glm::mat4 u_Model;
    FACET_PER_DRAW(ModelTransform, u_Model)
};

/// Records draws to one target; they run when the pass ends. For the renderer's thread.
class [[nodiscard]] Pass {
public:
    Pass(Pass&& other) noexcept;
    Pass& operator=(Pass&& other) noexcept;
    ~Pass() { End(); }

    /// Takes both as they are now.
    void Draw(const Material& material, const Mesh& mesh) { Record(material, mesh, nullptr, nullptr); }

    /// With a model matrix; such draws merge like those below.
    void Draw(const Material& material, const Mesh& mesh, const glm::mat4& transform) {
        Draw(material, mesh, ModelTransform{transform});
    }

    /// Draws that share a material and a mesh, and differ only in `values`, become one instanced draw.
    template <PerDrawStruct T>
    void Draw(const Material& material, const Mesh& mesh, const T& values) {
        static_assert(sizeof(T) % 4 == 0 && sizeof(T) <= 1024, "A per-draw struct is up to 256 four-byte words");
        const std::uint64_t materialStamp = material.m_Stamp;
        const std::uint64_t meshStamp = mesh.m_Resolved.Stamp;
        Batch& batch = m_Batches[Batch::Hash(materialStamp, meshStamp) & m_BatchMask];
        std::byte* const cursor = batch.Cursor;
        if (batch.MaterialStamp == materialStamp && batch.MeshStamp == meshStamp &&
            batch.Layout == &PerDrawLayoutOf<T> && cursor != batch.End) [[likely]] {
            batch.Cursor = cursor + sizeof(T);
            std::memcpy(cursor, &values, sizeof(T));
        } else {
            // Passing a copy lets the compiler build a temporary `values` straight into the batch above.
            const T copy = values;
            Record(material, mesh, &PerDrawLayoutOf<T>, &copy);
        }
    }

    /// Limits the draws that follow to a rectangle of the target.
    void SetScissor(std::optional<Rect> scissor);

    /// Gives the draws that follow the lights, material and fog that older dialects read, such as `gl_LightSource`.
    /// A pass starts with the defaults of <Facet/Renderer/ClassicLighting.h>.
    void SetLighting(const ClassicLighting& lighting);

    /// Runs the draws so far, ahead of any pass that ends later. The pass stays open.
    void Flush();
    /// Sends the draws to the GPU. The destructor calls it.
    void End();
    /// False once it has ended, and if it could not begin.
    bool IsOpen() const { return m_Recorder != nullptr; }

private:
    friend class BatchTable;
    friend class PassRecorder;
    friend class Renderer;

    /// An instanced draw that can still grow: all that a merging draw touches.
    struct Batch {
        std::uint64_t MaterialStamp = 0;
        std::uint64_t MeshStamp = 0;
        const PerDrawLayout* Layout = nullptr;
        std::byte* Cursor = nullptr;
        std::byte* End = nullptr;

        static std::uint32_t Hash(std::uint64_t materialStamp, std::uint64_t meshStamp) {
            return static_cast<std::uint32_t>((materialStamp * 0x9E3779B97F4A7C15u + meshStamp * 0xC2B2AE3D27D4EB4Fu) >>
                                              44);
        }
    };

    /// A pass that ignores its draws, for when one could not begin.
    Pass();

    void Record(const Material& material, const Mesh& mesh, const PerDrawLayout* layout, const void* values);
    void Detach();

    Batch* m_Batches = nullptr; ///< A hash table in a sorted pass; else the latest batch alone.
    std::uint32_t m_BatchMask = 0;
    PassRecorder* m_Recorder = nullptr;
    bool m_HasEnded = false; ///< Makes the next draw log that it came too late.
};

} // namespace Facet
