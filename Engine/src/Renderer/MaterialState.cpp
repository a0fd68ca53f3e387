#include "Renderer/MaterialState.h"

#include "Renderer/Hash.h"
#include "Renderer/RendererCore.h"

#include <algorithm>
#include <cstring>

namespace Facet {
namespace {

/// Calls `visit(inBlock, packed, size)` for each run of bytes that lies alike in a block and in values without padding.
template <class Visitor>
void ForEachRun(const UniformInfo& uniform, std::uint32_t element, std::size_t count, Visitor visit) {
    const DataTypeInfo& type = Describe(uniform.Type);
    std::size_t packed = 0;
    for (std::size_t i = element; i < element + count; ++i) {
        const std::size_t start = uniform.Offset + i * uniform.ArrayStride;
        for (std::size_t column = 0; column < type.Columns; ++column) {
            if (uniform.RowMajor && type.Columns > 1) {
                for (std::size_t row = 0; row < type.Rows; ++row)
                    visit(start + row * uniform.MatrixStride + column * WordSize, packed + row * WordSize, WordSize);
            } else {
                visit(start + column * uniform.MatrixStride, packed, type.GetColumnSize());
            }
            packed += type.GetColumnSize();
        }
    }
}

} // namespace

MaterialState::MaterialState(Ref<Shader> shader, const std::optional<RenderState>& state)
    : m_Owner(std::move(shader)), m_Shader(&ShaderState::Of(*m_Owner)), m_State(state.value_or(RenderState())),
      m_HasOwnState(state.has_value()) {
    Adopt();
}

bool MaterialState::SetState(const RenderState& state) {
    m_HasOwnState = true;
    if (std::exchange(m_State, state) == state)
        return false;
    m_StateHash = HashBytesOf(state);
    m_Resolved.Pipeline = nullptr;
    return true;
}

bool MaterialState::SetAnyValues(const Name& name, DataType type, const void* values, std::size_t count) {
    Sync();
    const NamedSlot& slot = m_Interface->Find(name);
    if (Accepts(slot, type) && count <= GetRoom(slot))
        return count > 0 && Assign(slot, values, count);
    const auto* const bytes = static_cast<const std::byte*>(values);
    return Refuse(name, slot, UniformValues{type, {bytes, bytes + count * Describe(type).GetSize()}});
}

bool MaterialState::SetTexture(Name name, TextureValue texture) {
    Sync();
    const NamedSlot& slot = m_Interface->Find(name);
    if (slot.Kind != SlotKind::Texture)
        return Refuse(name, slot, std::move(texture));
    TextureValue& current = m_Textures[m_Interface->TextureStarts[slot.Index] + slot.Element];
    if (current == texture)
        return false;
    current = std::move(texture);
    m_Resolved.IsSupplied &= m_Interface->TextureFollowers.empty();
    m_Resolved.Resources = nullptr;
    return true;
}

bool MaterialState::SetBuffer(Name name, Ref<Buffer> buffer) {
    Sync();
    const NamedSlot& slot = m_Interface->Find(name);
    if (slot.Kind != SlotKind::Block)
        return Refuse(name, slot, std::move(buffer));
    if (m_Buffers[slot.Index] == buffer)
        return false;
    m_Buffers[slot.Index] = std::move(buffer);
    m_Resolved.Resources = nullptr;
    return true;
}

bool MaterialState::GetValue(Name name, DataType type, void* value) {
    Sync();
    const NamedSlot& slot = m_Interface->Find(name);
    if (!Accepts(slot, type))
        return false;
    Read(m_Interface->Layout.Uniforms[slot.Index], slot.Element, value, 1);
    return true;
}

bool MaterialState::Accepts(const NamedSlot& slot, DataType type) const {
    if (slot.Kind != SlotKind::Uniform)
        return false;
    const DataType declared = m_Interface->Layout.Uniforms[slot.Index].Type;
    if (declared == type)
        return true;
    const DataTypeInfo& given = Describe(type);
    const DataTypeInfo& wanted = Describe(declared);
    return given.Kind != ScalarKind::Float && wanted.Kind != ScalarKind::Float && given.Rows == wanted.Rows &&
           given.ComponentSize == wanted.ComponentSize;
}

std::size_t MaterialState::GetRoom(const NamedSlot& slot) const {
    return std::max(m_Interface->Layout.Uniforms[slot.Index].ArraySize, 1u) - slot.Element;
}

bool MaterialState::Assign(const NamedSlot& slot, const void* values, std::size_t count) {
    const UniformInfo& uniform = m_Interface->Layout.Uniforms[slot.Index];
    const bool wasSet = std::exchange(m_IsSet[slot.Index], 1) != 0;
    const bool movesOthers = IsModelMatrix(uniform) && m_Interface->DerivesFromModel;
    if (movesOthers) {
        std::memcpy(&m_Model[0][0], values, sizeof m_Model);
        m_Resolved.IsSupplied = false;
    }
    return Write(uniform, slot.Element, values, count) || !wasSet || movesOthers;
}

bool MaterialState::Write(const UniformInfo& uniform, std::uint32_t element, const void* values, std::size_t count) {
    std::byte* const block = m_Bytes.data() + m_Interface->BlockStarts[uniform.Block];
    bool changed = false;
    ForEachRun(uniform, element, count, [&](std::size_t inBlock, std::size_t packed, std::size_t size) {
        changed |= CopyAndCompare(block + inBlock, static_cast<const std::byte*>(values) + packed, size);
    });
    if (!changed || !uniform.Used)
        return false;
    m_Snapshots[uniform.Block].Frame = 0;
    if (uniform.Block != 0)
        m_Resolved.Resources = nullptr;
    return true;
}

void MaterialState::Read(const UniformInfo& uniform, std::uint32_t element, void* values, std::size_t count) const {
    const std::byte* const block = m_Bytes.data() + m_Interface->BlockStarts[uniform.Block];
    ForEachRun(uniform, element, count, [&](std::size_t inBlock, std::size_t packed, std::size_t size) {
        std::memcpy(static_cast<std::byte*>(values) + packed, block + inBlock, size);
    });
}

bool MaterialState::Refuse(Name name, const NamedSlot& slot, Value value) {
    if (!m_Shader->IsValid()) {
        m_Stash.insert_or_assign(std::string(name.GetText()), std::move(value));
        return false;
    }
    if (!m_Shader->HasRenderer())
        return false;

    MisuseLog& log = m_Shader->GetCore().Misuse;
    const auto* const numbers = std::get_if<UniformValues>(&value);
    const std::string_view arrayName = name.GetText().substr(0, name.GetText().rfind('['));
    const NamedSlot& array = m_Interface->Find(arrayName);
    if (slot.Kind == SlotKind::None && array.Kind == SlotKind::Uniform && name.GetText().ends_with(']')) {
        log.Error("Cannot set '{}' of '{}': there is no such element, as '{}' has room for {}.", name.GetText(),
                  m_Shader->GetName(), arrayName, GetRoom(array));
    } else if (slot.Kind == SlotKind::None) {
        log.Warning("Cannot set '{}': '{}' declares no such name.{}", name.GetText(), m_Shader->GetName(),
                    SuggestName(name.GetText(), m_Interface->ListNames()));
    } else if (numbers && Accepts(slot, numbers->Type)) {
        log.Error("Cannot set '{}' of '{}' to {} values: it has room for {}.", name.GetText(), m_Shader->GetName(),
                  numbers->Bytes.size() / Describe(numbers->Type).GetSize(), GetRoom(slot));
    } else {
        const std::string_view other = std::holds_alternative<TextureValue>(value) ? "texture" : "buffer";
        log.Error("Cannot set '{}' of '{}' to a {}: it is {}.", name.GetText(), m_Shader->GetName(),
                  numbers ? Describe(numbers->Type).Name : other, m_Interface->DescribeSlot(slot));
    }
    return false;
}

void MaterialState::Adopt() {
    m_Interface = m_Shader->GetInterface();
    const ShaderLayout& layout = m_Interface->Layout;
    if (!m_HasOwnState)
        m_State.Blend = m_Interface->Blend;
    m_StateHash = HashBytesOf(m_State);
    m_Resolved = {};
    m_Bytes = m_Interface->Defaults;
    m_Snapshots.assign(layout.Blocks.size(), {});
    m_Buffers.assign(layout.Blocks.size(), nullptr);
    m_IsSet.assign(layout.Uniforms.size(), 0);
    m_Textures.assign(m_Interface->TextureCount, {});
    m_Model = glm::mat4(1.0f);
}

void MaterialState::Migrate() {
    StashAll();
    Adopt();
    std::erase_if(m_Stash, [this](const auto& entry) { return Restore(entry.first, entry.second); });
}

void MaterialState::StashAll() {
    const ShaderLayout& layout = m_Interface->Layout;
    for (std::size_t index = 0; index < layout.Uniforms.size(); ++index) {
        if (!m_IsSet[index])
            continue;
        const UniformInfo& uniform = layout.Uniforms[index];
        const std::size_t count = std::max(uniform.ArraySize, 1u);
        UniformValues values{uniform.Type, std::vector<std::byte>(count * Describe(uniform.Type).GetSize())};
        Read(uniform, 0, values.Bytes.data(), count);
        m_Stash.insert_or_assign(uniform.Name, std::move(values));
    }
    for (auto value = m_Textures.begin(); const TextureInfo& texture : layout.Textures)
        for (std::uint32_t element = 0; element < texture.GetCount(); ++element, ++value)
            if (value->Source)
                m_Stash.insert_or_assign(NameElement(texture.Name, texture.ArraySize, element), *value);
    for (std::size_t index = 0; index < layout.Blocks.size(); ++index)
        if (m_Buffers[index])
            m_Stash.insert_or_assign(layout.Blocks[index].Name, m_Buffers[index]);
}

bool MaterialState::Restore(const std::string& name, const Value& value) {
    const NamedSlot& slot = m_Interface->Find(name);
    if (const auto* const numbers = std::get_if<UniformValues>(&value); numbers && Accepts(slot, numbers->Type)) {
        const std::size_t count = std::min(numbers->Bytes.size() / Describe(numbers->Type).GetSize(), GetRoom(slot));
        if (count > 0)
            Assign(slot, numbers->Bytes.data(), count);
    } else if (const auto* const texture = std::get_if<TextureValue>(&value);
               texture && slot.Kind == SlotKind::Texture) {
        SetTexture(name, *texture);
    } else if (const auto* const buffer = std::get_if<Ref<Buffer>>(&value); buffer && slot.Kind == SlotKind::Block) {
        SetBuffer(name, *buffer);
    } else {
        return false;
    }
    return true;
}

} // namespace Facet
