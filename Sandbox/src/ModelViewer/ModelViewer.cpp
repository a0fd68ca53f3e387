#include "ModelViewer/ModelViewer.h"

#include "MeshViewer/MeshViewer.h"

namespace Sandbox {

Facet::Result<Facet::Scope<Scene>> OpenModelViewer(Facet::Renderer& renderer, const Options& options) {
    return MeshViewer::Open(renderer, options);
}

} // namespace Sandbox
