#pragma once

#include <Facet/Renderer/Pass.h>

#include <algorithm>

namespace Facet {

struct SpriteMaterialState;

/// A shader for sprites, and its values. Renderer2D makes one. Like a Material it is a value, which a draw takes as it
/// is at that moment. For the renderer's thread.
class SpriteMaterial {
public:
    SpriteMaterial() = default;

    /// As Material::Set.
    template <class... Values>
    void Set(Name name, Values&&... values) {
        Edit().Set(name, std::forward<Values>(values)...);
    }

    /// Takes the place of the blending that the canvas, or the shader's `render_mode`, asks for. With
    /// BlendMode::Premultiplied, the shader gets its texture and its tint premultiplied.
    void SetBlend(std::optional<BlendMode> blend);

    Ref<Shader> GetShader() const;

private:
    friend class Canvas;
    friend class Renderer2D;

    explicit SpriteMaterial(Ref<Shader> shader);
    SpriteMaterialState& Unshare();
    Material& Edit();

    Ref<SpriteMaterialState> m_State; ///< Shared with copies and with draws that wait, until it changes.
};

namespace Detail {

/// A sprite, as the vertex stage of a material reads it: see <facet/sprites/vertex.glsl>.
struct MaterialInstance {
    glm::vec4 a_SpriteAxes;
    glm::vec4 a_SpriteBounds;
    glm::vec4 a_SpriteRegion;
    glm::vec2 a_SpriteOrigin;
    glm::u8vec4 a_SpriteColor;
    FACET_PER_DRAW(MaterialInstance, a_SpriteAxes, a_SpriteBounds, a_SpriteRegion, a_SpriteOrigin, a_SpriteColor)
};

/// One per-draw struct that has the fields of both.
template <PerDrawStruct T>
struct MaterialInstanceWith {
    MaterialInstance Sprite;
    T Values;

    static constexpr auto GetPerDrawFields() {
        constexpr std::size_t Own = PerDrawFieldsOf<MaterialInstance>.size();
        std::array<PerDrawField, Own + PerDrawFieldsOf<T>.size()> fields{};
        std::ranges::copy(PerDrawFieldsOf<MaterialInstance>, fields.begin());
        for (std::size_t index = Own; PerDrawField field : PerDrawFieldsOf<T>) {
            field.Offset += static_cast<std::uint32_t>(offsetof(MaterialInstanceWith, Values));
            fields[index++] = field;
        }
        return fields;
    }
};

/// A sprite's own values, and the one function that knows their type.
struct SpriteValues {
    static constexpr std::size_t MaxSize = 128;

    template <PerDrawStruct T>
    static SpriteValues Of(const T& values) {
        static_assert(sizeof(T) <= MaxSize, "A sprite's own values are up to 128 bytes");
        SpriteValues erased;
        std::memcpy(erased.Bytes.data(), &values, sizeof(T));
        erased.Draw = [](Pass& pass, const Material& material, const Mesh& mesh, const MaterialInstance& sprite,
                         const std::byte* bytes) {
            MaterialInstanceWith<T> both{sprite, {}};
            std::memcpy(static_cast<void*>(&both.Values), bytes, sizeof(T));
            pass.Draw(material, mesh, both);
        };
        return erased;
    }

    void (*Draw)(Pass&, const Material&, const Mesh&, const MaterialInstance&, const std::byte*) = nullptr;
    std::array<std::byte, MaxSize> Bytes{};
};

} // namespace Detail
} // namespace Facet
