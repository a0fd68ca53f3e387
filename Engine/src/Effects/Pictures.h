#pragma once

#include <Facet/Renderer/Renderer.h>

// The textures that effects draw between.
namespace Facet {

/// Makes `picture` a framebuffer of one such texture, unless it is one already. Returns whether it is new.
bool FitPicture(Renderer& renderer, Ref<Framebuffer>& picture, const TextureDesc& desc);

/// Stretches `source` over `target`, exactly if their sizes are equal. `material` starts empty, and is kept for this.
void CopyPicture(Renderer& renderer, Material& material, const Ref<Texture>& source, const Ref<Framebuffer>& target);

/// A strip that fills the target, with a normal, texture coordinates, tangents and a colour.
Mesh MakeEffectQuad(Renderer& renderer);

/// White noise in RGBA8, of the sizes that Shadertoy's has: 256x256, or 32x32x32.
Ref<Texture> MakeNoise(Renderer& renderer, TextureType type);

} // namespace Facet
