#pragma once

#include "Platform/OpenGL/OpenGLDevice.h"

#include <Facet/Renderer/Packets.h>

namespace Facet {

Result<GLuint> CreateBufferObject(OpenGLDevice& device, BufferUsage usage, std::size_t size, ByteView contents);
Result<Scope<TransientPage>> CreateMappedPage(OpenGLDevice& device, std::size_t size);

template <class Interface>
class OpenGLBuffer final : public Interface {
public:
    OpenGLBuffer(OpenGLDevice& device, GLuint name) : m_Device(device), m_Object(name) { this->SetNativeHandle(name); }

private:
    void WriteBytes(ByteView data, std::size_t offset) override {
        m_Device.Enter().NamedBufferSubData(m_Object, static_cast<GLintptr>(offset), std::ssize(data), data.data());
    }
    void ReadBytes(std::span<std::byte> destination) override {
        m_Device.Enter().GetNamedBufferSubData(m_Object, 0, std::ssize(destination), destination.data());
    }
    void Release() override { m_Device.Enter().DeleteBuffers(1, &m_Object); }

    OpenGLDevice& m_Device;
    GLuint m_Object;
};

using OpenGLVertexBuffer = OpenGLBuffer<VertexBuffer>;
using OpenGLIndexBuffer = OpenGLBuffer<IndexBuffer>;

} // namespace Facet
