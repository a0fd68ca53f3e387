#pragma once

#include "Renderer2D/Affine.h"
#include "Renderer2D/Atlas/SpriteCache.h"
#include "Renderer2D/Form.h"

#include <Facet/Renderer2D/Canvas.h>

#include <limits>
#include <variant>

// What flows from a canvas, perhaps through a sort, to the GPU or into a drawing. Whoever holds any of it keeps alive
// what its pointers refer to.
namespace Facet {

/// A rectangle that was pushed. Those of one canvas or drawing form a tree.
struct Clip {
    static constexpr std::uint32_t None = ~0u;

    std::uint32_t Parent = None;
    Affine Area; ///< From the square between -1 and 1.
};

/// What a draw asks of its batch, or all that the draws of a batch have asked.
struct Needs {
    const TexturePage* Image = nullptr;
    const TexturePage* Glyphs = nullptr;
    std::uint32_t Features = 0;
    /// The least that a texel of its images covers, in units.
    float Finest = std::numeric_limits<float>::infinity();
};

/// What the draws of a batch must agree on.
struct DrawState {
    std::uint32_t ClipIndex = Clip::None;
    Blend2D Blend = Blend2D::Alpha;
};

/// In pixels to a texel. Just under one, so that rounding does not count.
inline constexpr float MinifiedBelow = 0.999f;

inline bool IsMinified(const Needs& needs, double zoom) {
    return needs.Finest * zoom < MinifiedBelow;
}

struct MaterialDraw {
    SpriteMaterialState* Look;
    Ref<Texture> Picture;
    Detail::MaterialInstance Sprite;
    Detail::SpriteValues Values;
};

struct DrawingDraw {
    const DrawingData* Data;
    PackedColor Tint;
};

struct RawDraw {
    std::function<void(Pass&, const glm::mat4&)> Draw;
};

/// A draw that is not an instance of the built-in shader.
struct Command {
    std::variant<MaterialDraw, DrawingDraw, RawDraw> What;
    Affine Transform{};
    DrawState State{};
};

/// Where batches and commands go, in their final order.
class BatchSink {
public:
    virtual ~BatchSink() = default;

    virtual void Take(const Needs& needs, DrawState state, std::span<const Instance> instances,
                      std::span<const Extra> extras, BatchEnd reason) = 0;
    virtual void Take(const Command& command) = 0;
};

/// A batch that is on the GPU.
struct StoredBatch {
    Needs Asked;
    DrawState State;
    Mesh Quads;
    Ref<StorageBuffer> Extras; ///< Null if it has none.
    BatchRecord Record;
};

struct DrawingData {
    std::weak_ptr<Renderer2DCore> Owner;
    std::vector<std::variant<StoredBatch, Command>> Steps;
    std::vector<Clip> Clips;
    std::vector<SpriteCell*> Cells;
    std::vector<Ref<const void>> Kept;
};

} // namespace Facet
