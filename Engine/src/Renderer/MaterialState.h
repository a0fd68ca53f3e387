#pragma once

#include "Renderer/ShaderState.h"
#include "Renderer/ShortCopy.h"

#include <Facet/Renderer/Material.h>

#include <map>
#include <variant>

namespace Facet {

struct TextureValue {
    Ref<Texture> Source;
    std::optional<Sampler> Sampling;

    bool operator==(const TextureValue&) const = default;
};

/// A material's values, laid out for one revision of its shader. Setters say whether anything changed.
class MaterialState {
public:
    /// Without a state, it blends as each revision of the shader asks.
    MaterialState(Ref<Shader> shader, const std::optional<RenderState>& state);

    /// Carries the values over, by name, if the shader has been reloaded.
    void Sync() {
        if (m_Interface != m_Shader->GetInterface()) [[unlikely]]
            Migrate();
    }

    bool SetState(const RenderState& state);
    bool SetValues(const Name& name, DataType type, const void* values, std::size_t count) {
        const NamedSlot& slot = m_Interface->Find(name);
        if (slot.DirectSize == 0 || slot.Type != type || count != 1 || !m_IsSet[slot.Index] ||
            m_Interface != m_Shader->GetInterface()) [[unlikely]]
            return SetAnyValues(name, type, values, count);
        if (!CopyAndCompare(&m_Bytes[slot.DirectOffset], static_cast<const std::byte*>(values), slot.DirectSize))
            return false;
        m_Snapshots[0].Frame = 0;
        return true;
    }
    bool SetTexture(Name name, TextureValue texture);
    bool SetBuffer(Name name, Ref<Buffer> buffer);
    bool GetValue(Name name, DataType type, void* value);

    const Ref<Shader>& GetOwner() const { return m_Owner; }
    ShaderState& GetShader() const { return *m_Shader; }
    const RenderState& GetState() {
        Sync();
        return m_State;
    }
    /// What was set, or else the file that the shader names; null if there is neither.
    Texture* FindTexture(std::size_t index, std::uint32_t element) const {
        const Ref<Texture>& given = m_Textures[m_Interface->TextureStarts[index] + element].Source;
        return (given ? given : m_Interface->TextureDefaults[index].Loaded).get();
    }

private:
    friend class BindingResolver;

    struct UniformValues {
        DataType Type;
        std::vector<std::byte> Bytes;
    };
    using Value = std::variant<UniformValues, TextureValue, Ref<Buffer>>;

    /// A block's bytes as they were last copied for the GPU.
    struct Snapshot {
        BufferSlice Slice;
        std::uint64_t Frame = 0; ///< Zero once they have changed.
    };

    /// What the last draw worked out, so that the next need not.
    struct Resolved {
        std::uint64_t Recording = 0; ///< The stretch of recording in which the rest is valid.
        const ResourceBindings* Resources = nullptr;
        const PipelineEntry* Pipeline = nullptr;
        DrawPlan* Plan = nullptr;
        std::uint64_t MeshFormat = 0;
        bool IsSupplied = false;
    };

    void Adopt();
    void Migrate();
    void StashAll();
    bool Restore(const std::string& name, const Value& value);

    bool SetAnyValues(const Name& name, DataType type, const void* values, std::size_t count);
    bool Write(const UniformInfo& uniform, std::uint32_t element, const void* values, std::size_t count);
    void Read(const UniformInfo& uniform, std::uint32_t element, void* values, std::size_t count) const;
    bool Assign(const NamedSlot& slot, const void* values, std::size_t count);
    bool Accepts(const NamedSlot& slot, DataType type) const;
    std::size_t GetRoom(const NamedSlot& slot) const;
    bool Refuse(Name name, const NamedSlot& slot, Value value);

    Ref<Shader> m_Owner;
    ShaderState* m_Shader;
    Ref<const ShaderInterface> m_Interface;
    Resolved m_Resolved;
    std::vector<std::byte> m_Bytes;
    std::vector<Snapshot> m_Snapshots;  ///< For each block.
    std::vector<Ref<Buffer>> m_Buffers; ///< For each block.
    std::vector<std::uint8_t> m_IsSet;  ///< For each uniform.
    std::vector<TextureValue> m_Textures;
    RenderState m_State;
    std::uint64_t m_StateHash = 0;
    bool m_HasOwnState;
    glm::mat4 m_Model{1.0f};
    /// Values that this revision has no place for, kept in case a later one does.
    std::map<std::string, Value> m_Stash;
};

} // namespace Facet
