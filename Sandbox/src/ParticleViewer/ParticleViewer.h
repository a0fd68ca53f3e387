#pragma once

#include "Scene.h"

namespace Sandbox {

bool IsParticleShader(const Facet::ShaderBuild& build, const Options& options);

/// Shows a Godot particles shader as a running system around the origin, and follows its edits.
Facet::Scope<Scene> MakeParticleViewer(Facet::Renderer& renderer, const Options& options,
                                       std::vector<Facet::Ref<Facet::Texture>> textures);

} // namespace Sandbox
