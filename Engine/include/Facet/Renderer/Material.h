#pragma once

#include <Facet/Core/Name.h>
#include <Facet/Core/Ref.h>
#include <Facet/Renderer/RenderState.h>
#include <Facet/Renderer/Texture.h>
#include <Facet/Renderer/ValueTypes.h>

#include <optional>
#include <span>

namespace Facet {

class Buffer;
class MaterialState;
class Shader;

/// A shader with values for its uniforms, textures and buffers, and a render state. It is a value: a copy is
/// independent, and a draw takes it as it is at that moment. For the renderer's thread.
///
/// Names are the shader's own (`u_Color`, `u_Weights[2]`, `u_Lights[1].Color`). A wrong name or type logs one message
/// and changes nothing. A value set here takes the place of the one that the renderer would supply.
class Material {
public:
    /// Without a shader: it ignores values, and drawing with it is an error.
    Material();
    /// With the default state, and the blending that the shader's dialect asks for, if any.
    Material(Ref<Shader> shader);
    Material(Ref<Shader> shader, const RenderState& state);
    Material(const Material& other);
    Material(Material&& other) noexcept;
    Material& operator=(Material other) noexcept;
    ~Material();

    /// Null if it has none.
    Ref<Shader> GetShader() const;
    /// What was set, or else the default with the shader's blending.
    RenderState GetState() const;
    /// For the draws that follow.
    void SetState(const RenderState& state);

    /// Ints, uints and bools stand in for each other; otherwise the type must be the shader's.
    template <ShaderValue T>
    void Set(Name name, const T& value) {
        SetValues(name, DataTypeOf<T>::Value, &value, 1);
    }
    void Set(Name name, double value) { Set(name, static_cast<float>(value)); }
    void Set(Name name, std::same_as<bool> auto value) { Set(name, std::uint32_t{value}); }
    /// For a vec4 or a vec3.
    void Set(Name name, Color color);

    /// Fills an array, from the element named on.
    template <class Range, ShaderValue T = typename decltype(std::span(std::declval<const Range&>()))::value_type>
    void Set(Name name, const Range& values) {
        SetValues(name, DataTypeOf<T>::Value, std::span(values).data(), std::span(values).size());
    }

    /// For a sampler or an image, by default with the sampling that the shader's dialect asks for, or else the
    /// texture's own.
    void Set(Name name, Ref<Texture> texture, std::optional<Sampler> sampling = {});

    /// For a uniform or storage block, by the block's name. A uniform block without a buffer takes its members from
    /// the material, like plain uniforms.
    void Set(Name name, Ref<Buffer> buffer);

    /// The untyped form, for editors: `count` values without padding, a bool being four bytes.
    void SetValues(Name name, DataType type, const void* values, std::size_t count);

    /// What was set, or else the shader's initialiser. Empty if there is no such uniform of that type.
    template <ShaderValue T>
    std::optional<T> Get(Name name) const {
        T value{};
        return GetValue(name, DataTypeOf<T>::Value, &value) ? std::optional(value) : std::nullopt;
    }
    /// The untyped form of Get. False if there is no such uniform of that type.
    bool GetValue(Name name, DataType type, void* value) const;

private:
    friend class Pass;
    friend class PassRecorder;
    friend class Renderer;

    Scope<MaterialState> m_State;
    mutable std::uint64_t m_Stamp = 0; ///< Given by a draw, zeroed by any change: equal stamps mean equal contents.
};

} // namespace Facet
