#include "TraceBackend.h"

#include <Facet/Renderer/Packets.h>
#include <Facet/Renderer/Renderer.h>

#include <algorithm>

namespace {

using namespace Facet;
using std::to_string;

struct TracePipeline final : Pipeline {
    explicit TracePipeline(std::string shaderName) : ShaderName(std::move(shaderName)) {}

    std::string ShaderName;
};

class TraceShader final : public Shader {
    Result<Scope<Program>> NewProgram(const CompiledShader&) override { return std::make_unique<Program>(); }
    Result<Scope<Pipeline>> NewPipeline(Program&, const PipelineDesc&) override {
        return std::make_unique<TracePipeline>(GetName());
    }
};

template <class Interface>
class TraceBuffer final : public Interface {
public:
    TraceBuffer(std::size_t size, ByteView contents) : m_Bytes(size) {
        std::ranges::copy(contents, m_Bytes.begin());
        this->SetNativeHandle(reinterpret_cast<NativeHandle>(m_Bytes.data()));
    }

private:
    void WriteBytes(ByteView data, std::size_t offset) override { std::ranges::copy(data, m_Bytes.data() + offset); }
    void ReadBytes(std::span<std::byte> destination) override {
        std::copy_n(m_Bytes.begin(), destination.size(), destination.begin());
    }
    void Release() override {}

    std::vector<std::byte> m_Bytes;
};

class TraceTexture final : public Texture {
public:
    explicit TraceTexture(const TextureDesc& desc) : Texture(desc) {}

private:
    void WritePixels(const TextureRegion&, ByteView) override {}
    void ReadPixels(const TextureRegion&, std::span<std::byte> destination) override {
        std::ranges::fill(destination, std::byte{0});
    }
    void GenerateMipmaps() override {}
    void Release() override {}
};

class TraceFramebuffer final : public Framebuffer {
public:
    explicit TraceFramebuffer(const FramebufferDesc& desc) : Framebuffer(desc) {}

private:
    void Release() override {}
};

class TraceRenderer final : public Renderer {
public:
    explicit TraceRenderer(TraceWriter write) : m_Write(std::move(write)) {}

private:
    DeviceInfo DescribeDevice() const override {
        DeviceInfo device;
        device.Backend = "Trace";
        device.Name = "Text";
        return device;
    }

    Scope<Shader> NewShader() override { return std::make_unique<TraceShader>(); }
    Result<Scope<Buffer>> NewBuffer(BufferKind kind, BufferUsage, std::size_t size, ByteView contents) override {
        return NewBufferOfKind<TraceBuffer>(kind, size, contents);
    }
    Result<Scope<Texture>> NewTexture(const TextureDesc& desc) override { return std::make_unique<TraceTexture>(desc); }
    Result<Scope<Framebuffer>> NewFramebuffer(const FramebufferDesc& desc) override {
        return std::make_unique<TraceFramebuffer>(desc);
    }
    NativeHandle NewSampler(const Sampler&, bool) override { return ++m_Samplers; }
    Result<Scope<TransientPage>> NewTransientPage(std::size_t size) override {
        return std::make_unique<HeapPage>(size);
    }

    void RunPass(const PassPacket& pass) override {
        m_Write("pass " + to_string(pass.Viewport.Width) + 'x' + to_string(pass.Viewport.Height) +
                (pass.ClearColor ? ", cleared" : ""));
        for (const DrawPacket& draw : pass.Draws)
            m_Write("  " + static_cast<const TracePipeline*>(draw.Setup->State)->ShaderName + ": " +
                    to_string(draw.InstanceCount) + " x " + to_string(draw.Setup->Geometry->Count) + " vertices");
    }
    void RunDispatch(const DispatchPacket& dispatch) override {
        m_Write("dispatch " + to_string(dispatch.Groups.x * dispatch.Groups.y * dispatch.Groups.z));
    }
    void WriteTimestamp(std::uint32_t) override {}
    void ReadTimestamps(std::span<std::uint64_t> nanoseconds) override { std::ranges::fill(nanoseconds, 0); }

    void SubmitSlot(Framebuffer* picture, bool) override {
        if (picture)
            m_Write("present");
    }
    void EnterSlot(std::uint32_t) override {}
    void WaitForGpu() override {}

    TraceWriter m_Write;
    NativeHandle m_Samplers = 0;
};

} // namespace

Facet::Backend TraceBackend(const TraceWriter& write) {
    return {.Name = "Trace", .Create = [write](const RendererOptions&) -> Result<Scope<Renderer>> {
                return std::make_unique<TraceRenderer>(write);
            }};
}
