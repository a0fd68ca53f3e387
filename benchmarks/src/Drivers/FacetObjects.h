#pragma once

#include "Drivers/MeshData.h"

#include <Facet/Renderer/Renderer.h>

namespace Bench {

inline Facet::Mesh MakeMesh(Facet::Renderer& renderer, const MeshData& mesh) {
    return {renderer.CreateVertexBuffer(
                mesh.Vertices, {{"a_Position", Facet::DataType::Float3}, {"a_TexCoord", Facet::DataType::Float2}}),
            renderer.CreateIndexBuffer(mesh.Indices)};
}

} // namespace Bench
