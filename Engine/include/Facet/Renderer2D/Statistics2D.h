#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace Facet {

/// Why a batch could not take the next draw.
enum class BatchEnd : std::uint8_t {
    Finished,      ///< Its canvas or drawing ended.
    Full,          ///< It reached Renderer2DOptions::BatchCapacity.
    Texture,       ///< The next draw reads a texture outside the atlas, or another page of it.
    Blend,         ///< Only Alpha and Add share a batch.
    Clip,          ///< A clip rectangle was pushed or popped.
    Material,      ///< A custom material started, ended or changed.
    Drawing,       ///< A retained drawing came next.
    RawDraw,       ///< Canvas::DrawRaw.
    TextureChange, ///< A texture that had been drawn was about to change.
    Flush,         ///< Canvas::Flush.
};

std::string_view ToString(BatchEnd reason);

/// One draw call.
struct BatchRecord {
    std::uint32_t Instances = 0; ///< Sprites, shapes, line segments and glyphs.
    BatchEnd Reason = BatchEnd::Finished;

    bool operator==(const BatchRecord&) const = default;
};

struct Statistics2D {
    std::vector<BatchRecord> Batches; ///< In the order in which they were drawn.
    std::uint64_t Instances = 0;
    std::uint64_t Bytes = 0; ///< Sent to the GPU for the batches.

    // Of sprites and glyphs together, as they are now.
    std::uint32_t AtlasPages = 0;
    std::uint64_t AtlasTexels = 0;
    std::uint64_t AtlasTexelsUsed = 0;

    std::uint32_t Count(BatchEnd reason) const;
};

} // namespace Facet
