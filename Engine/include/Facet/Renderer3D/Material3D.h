#pragma once

#include <Facet/Assets/Surface.h>
#include <Facet/Core/Ref.h>
#include <Facet/Renderer/ValueTypes.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace Facet {

class SurfaceState;
class Texture;

/// GLSL in a string, or else in a file, which is reloaded when it changes.
struct ShaderFunction {
    std::string Code{};
    std::filesystem::path File{};
};

/// A game's own part in a material, which keeps its lighting, skinning and shadows. Each may declare uniforms.
struct CustomShading {
    ShaderFunction Vertex{};  ///< Defines `void ShapeVertex(inout Vertex vertex)`.
    ShaderFunction Surface{}; ///< Defines `void ShadeSurface(inout Surface surface)`.
    /// The furthest that the vertex function moves a vertex, in world units, for culling.
    float Reach = 0.0f;
};

/// What a surface is made of. It is a value: a copy is independent, and a draw takes it as it is at that moment. Draws
/// merge if they use one material, or copies that neither has changed. For the renderer's thread.
class Material3D {
public:
    Material3D(const SurfaceFactors& factors = {});
    // Moving copies too, so that no material is ever empty.
    Material3D(const Material3D&) = default;
    Material3D& operator=(const Material3D&) = default;

    const SurfaceFactors& GetFactors() const;
    void SetFactors(const SurfaceFactors& factors);

    /// A null texture removes the map. Colour maps are loaded with `TextureOptions::SRGB`, and others without.
    void SetMap(SurfaceMap map, Ref<Texture> texture, const MapPlacement& placement = {});
    Ref<Texture> GetMap(SurfaceMap map) const;

    void SetShading(CustomShading shading);
    /// A uniform of the custom shading.
    template <ShaderValue T>
    void Set(std::string_view name, const T& value) {
        SetValues(name, DataTypeOf<T>::Value, &value, 1);
    }
    void Set(std::string_view name, Ref<Texture> texture);
    /// The untyped form, which also fills arrays: `count` values without padding.
    void SetValues(std::string_view name, DataType type, const void* values, std::size_t count);

private:
    friend class DrawList;

    SurfaceState& Edit();

    Ref<SurfaceState> m_State;
};

} // namespace Facet
