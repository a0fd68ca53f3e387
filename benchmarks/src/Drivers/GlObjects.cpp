#include "Drivers/GlObjects.h"

#include <limits>

namespace Bench {
namespace {

GLuint MakeBuffer(Facet::ByteView contents) {
    GLuint buffer = 0;
    glCreateBuffers(1, &buffer);
    glNamedBufferStorage(buffer, static_cast<GLsizeiptr>(contents.size()), contents.data(), 0);
    return buffer;
}

} // namespace

GLuint MakeProgram(const char* vertex, const char* fragment) {
    const GLuint program = glCreateProgram();
    for (const auto& [stage, source] : {std::pair(GL_VERTEX_SHADER, vertex), std::pair(GL_FRAGMENT_SHADER, fragment)}) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);

    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(program, static_cast<GLsizei>(log.size()), nullptr, log.data());
        Facet::Abort(log.data());
    }
    return program;
}

GLuint MakeVertexArray(const MeshData& mesh) {
    GLuint vertexArray = 0;
    glCreateVertexArrays(1, &vertexArray);
    glVertexArrayVertexBuffer(vertexArray, 0, MakeBuffer(mesh.Vertices), 0, sizeof(Vertex));
    glVertexArrayElementBuffer(vertexArray, MakeBuffer(mesh.Indices));
    AddAttribute(vertexArray, 0, 0, 3, offsetof(Vertex, Position));
    AddAttribute(vertexArray, 0, 1, 2, offsetof(Vertex, TexCoord));
    return vertexArray;
}

void AddAttribute(GLuint vertexArray, GLuint binding, GLuint location, int floats, std::size_t offset) {
    glEnableVertexArrayAttrib(vertexArray, location);
    glVertexArrayAttribFormat(vertexArray, location, floats, GL_FLOAT, GL_FALSE, static_cast<GLuint>(offset));
    glVertexArrayAttribBinding(vertexArray, location, binding);
}

GLuint MakeTexture(const Facet::Image& image) {
    GLuint texture = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &texture);
    glTextureStorage2D(texture, 1, GL_RGBA8, image.Size.x, image.Size.y);
    glTextureSubImage2D(texture, 0, 0, 0, image.Size.x, image.Size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.Pixels.data());
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void UseSolidState() {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
}

GlRing::GlRing(std::size_t sectionSize) : m_SectionSize(sectionSize) {
    constexpr GLbitfield Access = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    const auto size = static_cast<GLsizeiptr>(sectionSize * m_Fences.size());
    glCreateBuffers(1, &m_Buffer);
    glNamedBufferStorage(m_Buffer, size, nullptr, Access);
    m_Memory = static_cast<std::byte*>(glMapNamedBufferRange(m_Buffer, 0, size, Access));
    if (!m_Memory)
        Facet::Abort("The ring buffer cannot be mapped");
}

void* GlRing::Acquire() {
    if (GLsync fence = std::exchange(m_Fences[m_Section], nullptr)) {
        glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, std::numeric_limits<GLuint64>::max());
        glDeleteSync(fence);
    }
    return m_Memory + GetOffset();
}

void GlRing::Release() {
    m_Fences[m_Section] = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    m_Section = (m_Section + 1) % m_Fences.size();
}

} // namespace Bench
