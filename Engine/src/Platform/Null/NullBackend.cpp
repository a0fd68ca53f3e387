#include <Facet/Platform/Backends.h>

#include <Facet/Renderer/Packets.h>
#include <Facet/Renderer/Renderer.h>

#include <algorithm>

namespace Facet {
namespace {

class NullShader final : public Shader {
    Result<Scope<Program>> NewProgram(const CompiledShader&) override { return std::make_unique<Program>(); }
    Result<Scope<Pipeline>> NewPipeline(Program&, const PipelineDesc&) override { return std::make_unique<Pipeline>(); }
};

// Buffers and textures take memory only once they are written, so that a server's render targets cost nothing.

template <class Interface>
class NullBuffer final : public Interface {
public:
    explicit NullBuffer(ByteView contents) : m_Bytes(contents.begin(), contents.end()) {}

private:
    void WriteBytes(ByteView data, std::size_t offset) override {
        m_Bytes.resize(this->GetSize());
        std::copy_n(data.data(), data.size(), m_Bytes.data() + offset);
    }
    void ReadBytes(std::span<std::byte> destination) override {
        m_Bytes.resize(this->GetSize());
        std::copy_n(m_Bytes.begin(), destination.size(), destination.begin());
    }
    void Release() override { m_Bytes = std::vector<std::byte>(); }

    std::vector<std::byte> m_Bytes;
};

class NullTexture final : public Texture {
public:
    explicit NullTexture(const TextureDesc& desc) : Texture(desc), m_Levels(GetLevelCount()) {}

private:
    /// Calls `copy(stored, offset, size)` for each row of the region, with its offset among the region's own pixels.
    template <class Copy>
    void ForEachRow(const TextureRegion& region, Copy copy) {
        const glm::ivec3 size = GetLevelSize(region.Level);
        const std::size_t pixelSize = Describe(GetFormat()).PixelSize;
        std::vector<std::byte>& level = m_Levels[region.Level];
        level.resize(pixelSize * size.x * size.y * size.z);
        const std::size_t rowSize = pixelSize * region.Size.x;
        std::size_t offset = 0;
        for (std::size_t z = region.Offset.z; z < std::size_t(region.Offset.z) + region.Size.z; ++z)
            for (int y = region.Offset.y; y < region.Offset.y + region.Size.y; ++y, offset += rowSize)
                copy(level.data() + ((z * size.y + y) * size.x + region.Offset.x) * pixelSize, offset, rowSize);
    }

    void WritePixels(const TextureRegion& region, ByteView pixels) override {
        ForEachRow(region, [&](std::byte* stored, std::size_t offset, std::size_t size) {
            std::copy_n(pixels.data() + offset, size, stored);
        });
    }
    void ReadPixels(const TextureRegion& region, std::span<std::byte> destination) override {
        ForEachRow(region, [&](const std::byte* stored, std::size_t offset, std::size_t size) {
            std::copy_n(stored, size, destination.data() + offset);
        });
    }
    void GenerateMipmaps() override {}
    void Release() override { m_Levels.clear(); }

    std::vector<std::vector<std::byte>> m_Levels;
};

class NullFramebuffer final : public Framebuffer {
public:
    explicit NullFramebuffer(const FramebufferDesc& desc) : Framebuffer(desc) {}

private:
    void Release() override {}
};

class NullRenderer final : public Renderer {
    DeviceInfo DescribeDevice() const override {
        // Those of a common desktop GPU, so that a server accepts what its clients draw.
        DeviceInfo device;
        device.Name = "no device";
        device.MaxTextureSize = device.MaxCubeSize = 16384;
        device.MaxTexture3DSize = device.MaxTextureLayers = 2048;
        device.MaxColorTargets = MaxColorTargets;
        device.MaxAnisotropy = 16;
        device.MaxSamplers = 32;
        device.MaxImages = device.MaxStorageBlocks = 8;
        device.MaxUniformBlockSize = 65536;
        device.MaxStorageBlockSize = Buffer::MaxSize;
        device.MaxWorkGroupSize = {1024, 1024, 64};
        device.MaxWorkGroupInvocations = 1024;
        device.BlockAlignment = 16;
        return device;
    }

    Scope<Shader> NewShader() override { return std::make_unique<NullShader>(); }
    Result<Scope<Buffer>> NewBuffer(BufferKind kind, BufferUsage, std::size_t, ByteView contents) override {
        return NewBufferOfKind<NullBuffer>(kind, contents);
    }
    Result<Scope<Texture>> NewTexture(const TextureDesc& desc) override { return std::make_unique<NullTexture>(desc); }
    Result<Scope<Framebuffer>> NewFramebuffer(const FramebufferDesc& desc) override {
        return std::make_unique<NullFramebuffer>(desc);
    }
    NativeHandle NewSampler(const Sampler&, bool) override { return 1; }
    Result<Scope<TransientPage>> NewTransientPage(std::size_t size) override {
        return std::make_unique<HeapPage>(size);
    }

    void RunPass(const PassPacket&) override {}
    void RunDispatch(const DispatchPacket&) override {}
    void WriteTimestamp(std::uint32_t) override {}
    void ReadTimestamps(std::span<std::uint64_t>) override {}
    void SubmitSlot(Framebuffer*, bool) override {}
    void EnterSlot(std::uint32_t) override {}
    void WaitForGpu() override {}
};

} // namespace

Backend NullBackend() {
    return {"Null", WindowKind::Plain,
            [](const RendererOptions&) -> Result<Scope<Renderer>> { return std::make_unique<NullRenderer>(); }};
}

} // namespace Facet
