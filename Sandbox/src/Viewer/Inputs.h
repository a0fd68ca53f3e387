#pragma once

#include <Facet/Geometry/MeshData.h>
#include <Facet/Renderer/Renderer.h>

// A stranger's shader has names of its own for its inputs; these functions guess what each one is for.
namespace Sandbox {

/// A mesh with an attribute for each input that has a common name, or else is at location 0, 1 or 2.
Facet::Mesh MakeMeshFor(Facet::Renderer& renderer, const Facet::ShaderLayout& layout, const Facet::MeshData& data,
                        bool isQuad);

/// The 2D samplers, as a material names them, by the number of the texture that each takes. A gap is empty.
std::vector<std::string> ListTextureInputs(const Facet::ShaderLayout& layout);

} // namespace Sandbox
