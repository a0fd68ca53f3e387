#pragma once

#include "Platform/OpenGL/OpenGLDevice.h"

#include <Facet/Renderer/Texture.h>

namespace Facet {

class OpenGLTexture final : public Texture {
public:
    static Result<Scope<Texture>> Create(OpenGLDevice& device, const TextureDesc& desc);
    static Result<Scope<Texture>> Import(OpenGLDevice& device, const TextureDesc& desc, NativeHandle handle);

    OpenGLTexture(OpenGLDevice& device, const TextureDesc& desc) : Texture(desc), m_Device(device) {}

    GLuint GetObjectName() const { return m_Object; }

private:
    void WritePixels(const TextureRegion& region, ByteView pixels) override;
    void ReadPixels(const TextureRegion& region, std::span<std::byte> destination) override;
    void GenerateMipmaps() override;
    NativeHandle ExportHandle() override { return m_Object; }
    void Release() override;

    OpenGLDevice& m_Device;
    GLuint m_Object = 0;
    bool m_IsOwned = false;
};

GLuint CreateSamplerObject(const OpenGLApi& gl, const Sampler& sampler, bool compare);

} // namespace Facet
