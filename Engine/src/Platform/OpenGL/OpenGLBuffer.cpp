#include "Platform/OpenGL/OpenGLBuffer.h"

#include "Core/Format.h"

namespace Facet {
namespace {

class MappedPage final : public TransientPage {
public:
    MappedPage(OpenGLDevice& device, GLuint name) : m_Device(device) { Buffer = name; }
    ~MappedPage() override {
        const auto name = static_cast<GLuint>(Buffer);
        m_Device.Enter().DeleteBuffers(1, &name);
    }

    // A mapping that could be read would keep the page out of the memory that the GPU reads fastest.
    void Read(std::size_t offset, std::span<std::byte> destination) const override {
        m_Device.Enter().GetNamedBufferSubData(static_cast<GLuint>(Buffer), static_cast<GLintptr>(offset),
                                               std::ssize(destination), destination.data());
    }

private:
    OpenGLDevice& m_Device;
};

Error OutOfMemory(std::size_t size) {
    return MakeError("the device has no memory left for {} bytes", size);
}

} // namespace

Result<GLuint> CreateBufferObject(OpenGLDevice& device, BufferUsage usage, std::size_t size, ByteView contents) {
    const OpenGLApi& gl = device.Enter();
    const auto total = static_cast<GLsizeiptr>(size);
    const GLsizeiptr given = std::ssize(contents);
    GLuint name = 0;
    gl.CreateBuffers(1, &name);
    // Mesa takes the target of this call as the buffer's purpose, and llvmpipe waits for pending draws before an update
    // or a read only if that purpose is storage. Direct access names no target.
    const GLuint bound = GetInteger(gl, GL_SHADER_STORAGE_BUFFER_BINDING);
    const GLenum hint = usage == BufferUsage::Static ? GL_STATIC_DRAW : GL_DYNAMIC_DRAW;
    gl.BindBuffer(GL_SHADER_STORAGE_BUFFER, name);
    gl.BufferData(GL_SHADER_STORAGE_BUFFER, total, nullptr, hint);
    gl.BindBuffer(GL_SHADER_STORAGE_BUFFER, bound);

    // Asking the object, not glGetError, leaves a host's pending errors alone.
    GLint64 made = 0;
    gl.GetNamedBufferParameteri64v(name, GL_BUFFER_SIZE, &made);
    if (made != total) {
        gl.DeleteBuffers(1, &name);
        return OutOfMemory(size);
    }
    if (given < total)
        gl.ClearNamedBufferData(name, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
    if (given > 0)
        gl.NamedBufferSubData(name, 0, given, contents.data());
    return name;
}

Result<Scope<TransientPage>> CreateMappedPage(OpenGLDevice& device, std::size_t size) {
    constexpr GLbitfield Access = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    const OpenGLApi& gl = device.Enter();
    GLuint name = 0;
    gl.CreateBuffers(1, &name);
    auto page = std::make_unique<MappedPage>(device, name);
    gl.NamedBufferStorage(name, static_cast<GLsizeiptr>(size), nullptr, Access);
    page->Memory = static_cast<std::byte*>(gl.MapNamedBufferRange(name, 0, static_cast<GLsizeiptr>(size), Access));
    if (!page->Memory)
        return OutOfMemory(size);
    return page;
}

} // namespace Facet
