#include "Platform/OpenGL/OpenGLTexture.h"

#include "Core/Format.h"
#include "Platform/OpenGL/OpenGLEnums.h"

namespace Facet {
namespace {

bool IsLayered(TextureType type) {
    return type == TextureType::Array || type == TextureType::Texture3D;
}

GLint GetLevelParameter(const OpenGLApi& gl, GLuint texture, int level, GLenum name) {
    GLint value = 0;
    gl.GetTextureLevelParameteriv(texture, level, name, &value);
    return value;
}

} // namespace

Result<Scope<Texture>> OpenGLTexture::Create(OpenGLDevice& device, const TextureDesc& desc) {
    const OpenGLApi& gl = device.Enter();
    auto texture = std::make_unique<OpenGLTexture>(device, desc);
    const OpenGLPixelFormat format = ToOpenGL(desc.Format);
    const int levels = texture->GetLevelCount();
    GLuint& name = texture->m_Object;
    gl.CreateTextures(ToOpenGL(desc.Type), 1, &name);
    texture->m_IsOwned = true;
    if (IsLayered(desc.Type))
        gl.TextureStorage3D(name, levels, format.Internal, desc.Size.x, desc.Size.y, desc.Depth);
    else
        gl.TextureStorage2D(name, levels, format.Internal, desc.Size.x, desc.Size.y);
    if (GetLevelParameter(gl, name, 0, GL_TEXTURE_WIDTH) != desc.Size.x) {
        texture->Release();
        return Error{"the device has no memory left for it"};
    }

    const bool hasStencil = desc.Format == PixelFormat::DepthStencil;
    for (int level = 0; level < levels; ++level)
        gl.ClearTexImage(name, level, hasStencil ? GL_DEPTH_STENCIL : format.Channels,
                         hasStencil ? GL_UNSIGNED_INT_24_8 : format.Type, nullptr);
    // An image unit ignores a texture that its own filters leave incomplete, as the defaults do for integers.
    if (Describe(desc.Format).IsInteger()) {
        gl.TextureParameteri(name, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl.TextureParameteri(name, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    return texture;
}

Result<Scope<Texture>> OpenGLTexture::Import(OpenGLDevice& device, const TextureDesc& desc, NativeHandle handle) {
    const OpenGLApi& gl = device.Enter();
    auto texture = std::make_unique<OpenGLTexture>(device, desc);
    const GLuint name = texture->m_Object = static_cast<GLuint>(handle);
    if (name != handle || !gl.IsTexture(name))
        return MakeError("{} is not a texture of this context", handle);

    // The type is taken on trust: Mesa refuses the query for a texture's target.
    if (static_cast<GLenum>(GetLevelParameter(gl, name, 0, GL_TEXTURE_INTERNAL_FORMAT)) !=
        ToOpenGL(desc.Format).Internal)
        return MakeError("texture {} does not have the sized format for {}", name, Describe(desc.Format).Name);
    for (int level = 0; level < texture->GetLevelCount(); ++level) {
        const glm::ivec3 wanted = texture->GetLevelSize(level);
        const glm::ivec3 size(GetLevelParameter(gl, name, level, GL_TEXTURE_WIDTH),
                              GetLevelParameter(gl, name, level, GL_TEXTURE_HEIGHT),
                              IsLayered(desc.Type) ? GetLevelParameter(gl, name, level, GL_TEXTURE_DEPTH) : wanted.z);
        if (size != wanted)
            return MakeError("level {} of texture {} is {}x{}x{}, not {}x{}x{}", level, name, size.x, size.y, size.z,
                             wanted.x, wanted.y, wanted.z);
    }
    // Our samplers always ask for mipmaps, and a mutable texture reads as black if it lacks any below its last level.
    gl.TextureParameteri(name, GL_TEXTURE_MAX_LEVEL, texture->GetLevelCount() - 1);
    return texture;
}

void OpenGLTexture::WritePixels(const TextureRegion& region, ByteView pixels) {
    const OpenGLDevice::StateScope scope(m_Device);
    const OpenGLPixelFormat format = ToOpenGL(GetFormat());
    const auto& [offset, size, level] = region;
    if (GetDesc().Type == TextureType::Texture2D)
        scope.Api.TextureSubImage2D(m_Object, level, offset.x, offset.y, size.x, size.y, format.Channels, format.Type,
                                    pixels.data());
    else
        scope.Api.TextureSubImage3D(m_Object, level, offset.x, offset.y, offset.z, size.x, size.y, size.z,
                                    format.Channels, format.Type, pixels.data());
}

void OpenGLTexture::ReadPixels(const TextureRegion& region, std::span<std::byte> destination) {
    const OpenGLDevice::StateScope scope(m_Device);
    const OpenGLPixelFormat format = ToOpenGL(GetFormat());
    const auto& [offset, size, level] = region;
    scope.Api.GetTextureSubImage(m_Object, level, offset.x, offset.y, offset.z, size.x, size.y, size.z, format.Channels,
                                 format.Type, static_cast<GLsizei>(destination.size()), destination.data());
}

void OpenGLTexture::GenerateMipmaps() {
    m_Device.Enter().GenerateTextureMipmap(m_Object);
}

void OpenGLTexture::Release() {
    if (m_IsOwned)
        m_Device.Enter().DeleteTextures(1, &m_Object);
}

GLuint CreateSamplerObject(const OpenGLApi& gl, const Sampler& sampler, bool compare) {
    constexpr GLenum Minify[2][2] = {{GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR},
                                     {GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR}};
    GLuint name = 0;
    gl.CreateSamplers(1, &name);
    const auto set = [&](GLenum parameter, GLenum value) {
        gl.SamplerParameteri(name, parameter, static_cast<GLint>(value));
    };
    set(GL_TEXTURE_MAG_FILTER, sampler.Magnify == Filter::Linear ? GL_LINEAR : GL_NEAREST);
    set(GL_TEXTURE_MIN_FILTER, Minify[sampler.Minify == Filter::Linear][sampler.BetweenLevels == Filter::Linear]);
    set(GL_TEXTURE_WRAP_S, ToOpenGL(sampler.WrapU));
    set(GL_TEXTURE_WRAP_T, ToOpenGL(sampler.WrapV));
    set(GL_TEXTURE_WRAP_R, ToOpenGL(sampler.WrapW));
    if (sampler.Anisotropy > 1)
        set(GL_TEXTURE_MAX_ANISOTROPY_EXT, sampler.Anisotropy);
    if (compare) {
        set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        set(GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
    }
    return name;
}

} // namespace Facet
