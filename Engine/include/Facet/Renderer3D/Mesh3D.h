#pragma once

#include <Facet/Core/Ref.h>
#include <Facet/Geometry/Bounds.h>

namespace Facet {

struct UploadedMesh;

/// A mesh on the GPU, with its bounds and morph targets. Renderer3D makes one, and copies share it. An empty one draws
/// nothing. For the renderer's thread.
class Mesh3D {
public:
    Mesh3D() = default;

    /// Before skinning and morphing.
    Bounds GetBounds() const;

private:
    friend class DrawList;
    friend class Renderer3D;

    Ref<const UploadedMesh> m_Uploaded;
};

} // namespace Facet
