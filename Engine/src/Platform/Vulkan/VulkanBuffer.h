#pragma once

#include "Platform/Vulkan/VulkanObjects.h"

namespace Facet {

class VulkanContext;

/// The bytes of a buffer of any kind, in the device's own memory.
class VulkanBufferStorage {
public:
    /// `contents`, and then zeroes.
    static Result<VulkanBufferStorage> Create(VulkanContext& context, std::size_t size, ByteView contents);

    NativeHandle GetHandle() const { return ToNative<VkBuffer>(m_Buffer.Handle); }
    void Write(ByteView data, std::size_t offset);
    void Read(std::span<std::byte> destination);
    void Release() { m_Buffer = {}; }

private:
    VulkanBufferStorage(VulkanContext& context, AllocatedBuffer buffer)
        : m_Context(context), m_Buffer(std::move(buffer)) {}

    Result<> Upload(ByteView data, std::size_t offset);

    VulkanContext& m_Context;
    AllocatedBuffer m_Buffer;
};

template <class Interface>
class VulkanBuffer final : public Interface {
public:
    /// Takes over `storage`.
    explicit VulkanBuffer(VulkanBufferStorage& storage) : m_Storage(std::move(storage)) {
        this->SetNativeHandle(m_Storage.GetHandle());
    }

private:
    void WriteBytes(ByteView data, std::size_t offset) override { m_Storage.Write(data, offset); }
    void ReadBytes(std::span<std::byte> destination) override { m_Storage.Read(destination); }
    void Release() override { m_Storage.Release(); }

    VulkanBufferStorage m_Storage;
};

using VulkanVertexBuffer = VulkanBuffer<VertexBuffer>;
using VulkanIndexBuffer = VulkanBuffer<IndexBuffer>;
using VulkanUniformBuffer = VulkanBuffer<UniformBuffer>;
using VulkanStorageBuffer = VulkanBuffer<StorageBuffer>;

Result<Scope<TransientPage>> NewVulkanPage(VulkanContext& context, std::size_t size);

} // namespace Facet
