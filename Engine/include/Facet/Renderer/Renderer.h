#pragma once

#include <Facet/Renderer/Backend.h>
#include <Facet/Renderer/Device.h>
#include <Facet/Renderer/Pass.h>
#include <Facet/Renderer/Shader.h>
#include <Facet/Renderer/Statistics.h>

#include <array>
#include <filesystem>

namespace Facet {

class TransientPage;
struct DispatchPacket;
struct PassPacket;

/// Makes resources and runs frames, on one thread.
///
/// Nothing here throws or returns null. A `Try` form returns its error and neither logs nor asserts. The plain form
/// logs the error and returns a stand-in: a magenta shader or texture, an empty buffer, a one-pixel framebuffer.
/// Misuse logs one message, however often it is repeated.
class Renderer {
public:
    /// Starts the first of the backends that can run here.
    static Result<Ref<Renderer>> TryCreate(const BackendList& backends, const RendererOptions& options = {});

    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    virtual ~Renderer();

    /// The backend's name, the device and its limits.
    const DeviceInfo& GetDevice() const;
    /// Set, for good, when the device is lost or out of memory. Every call stays safe, but nothing is drawn.
    const std::optional<Error>& GetFailure() const;

    // Frames

    /// Reloads changed shaders, and starts with a black screen. Passes to the screen belong inside a frame; all other
    /// work may also happen between frames.
    void BeginFrame();
    /// Shows the screen, and frees what was dropped.
    void EndFrame();
    /// Waits until the GPU has done all that was sent.
    void Finish();

    /// The screen's size in pixels, from the next frame on. While it is empty, frames run but show nothing.
    void Resize(glm::ivec2 size);
    /// Whether showing a frame waits for the display.
    void SetVSync(bool enabled);

    /// The clock and the mouse that shaders get, in the passes and dispatches that begin from now on. An Application
    /// sets them each frame; a host without one does so itself.
    void SetFrameInputs(const FrameInputs& inputs);
    /// What was last set.
    const FrameInputs& GetFrameInputs() const;

    /// RGBA8, with depth and stencil. It keeps a frame's picture until the next begins; a resize replaces it.
    const Ref<Framebuffer>& GetScreen() const;
    /// Where passes without a target go, until the frame ends. Null means the screen. Returns the previous one.
    Ref<Framebuffer> SetDefaultTarget(Ref<Framebuffer> target);
    /// The screen, or what SetDefaultTarget put in its place.
    const Ref<Framebuffer>& GetDefaultTarget() const;

    /// Passes run in the order in which they end, so one may be opened inside another.
    Pass BeginPass(const PassDesc& desc = {});

    /// Runs a compute shader over that many work groups, now. All later work sees what it wrote.
    void Dispatch(const Material& material, glm::uvec3 groups);

    /// Builds now what the first `Draw(material, mesh, T)` to that target would build, so that it does not hitch.
    /// T is a per-draw struct, ModelTransform for a transform, or void for neither.
    template <class T = void>
    void WarmUp(const Material& material, const Mesh& mesh, const Ref<Framebuffer>& target = {}) {
        if constexpr (std::is_void_v<T>)
            WarmUp(material, mesh, target, nullptr);
        else
            WarmUp(material, mesh, target, &PerDrawLayoutOf<T>);
    }

    /// Up to 127 in a frame; they may nest.
    GpuTimer BeginTimer(std::string_view name);
    /// Of the last frame that ended.
    const FrameStatistics& GetStatistics() const;

    // Shaders. A failure to compile or link is logged and asserted; a file that cannot be read is only logged.

    /// From text.
    Ref<Shader> CreateShader(const ShaderStrings& strings, const ShaderOptions& options = {});
    /// From files, which hot reload then watches.
    Ref<Shader> LoadShader(const ShaderFiles& files, const ShaderOptions& options = {});
    /// The same two, with the errors returned.
    Result<Ref<Shader>> TryCreateShader(const ShaderStrings& strings, const ShaderOptions& options = {});
    Result<Ref<Shader>> TryLoadShader(const ShaderFiles& files, const ShaderOptions& options = {});
    /// From what CompileShader made, perhaps on another thread.
    Result<Ref<Shader>> TryCreateShader(ShaderBuild build);
    /// For editors: like LoadShader, but a broken file does not assert. It draws magenta until a reload mends it.
    Ref<Shader> OpenShader(const ShaderFiles& files, const ShaderOptions& options = {});
    /// The same, from what CompileShader made.
    Ref<Shader> OpenBuiltShader(ShaderBuild build);
    /// The options as the functions above pass them to CompileShader: with this renderer's cache and asset root.
    ShaderOptions WithDefaults(ShaderOptions options) const;

    // Buffers

    /// From a whole number of vertices.
    Ref<VertexBuffer> CreateVertexBuffer(ByteView vertices, VertexLayout layout, const BufferOptions& options = {});
    /// Of the indices' own width.
    Ref<IndexBuffer> CreateIndexBuffer(std::span<const std::uint16_t> indices, const BufferOptions& options = {});
    Ref<IndexBuffer> CreateIndexBuffer(std::span<const std::uint32_t> indices, const BufferOptions& options = {});
    /// Without contents: for a per-frame buffer, or one with a capacity.
    Ref<IndexBuffer> CreateIndexBuffer(IndexFormat format, const BufferOptions& options);
    /// `data` is in std140 layout.
    Ref<UniformBuffer> CreateUniformBuffer(ByteView data, const BufferOptions& options = {});
    /// `data` is in the layout of the shader's block.
    Ref<StorageBuffer> CreateStorageBuffer(ByteView data, const BufferOptions& options = {});

    // Textures and framebuffers

    /// `pixels` is all of level 0, or nothing.
    Ref<Texture> CreateTexture(const TextureDesc& desc, ByteView pixels = {});
    /// A 2D texture of the image's size and format.
    Ref<Texture> CreateTextureFromImage(const Image& image, const TextureOptions& options = {});
    /// From any file that TryLoadImage reads.
    Ref<Texture> LoadTexture(const std::filesystem::path& path, const TextureOptions& options = {});
    /// Faces in the order +X, -X, +Y, -Y, +Z, -Z, as sky boxes are usually saved.
    Ref<Texture> LoadCubeTexture(const std::array<std::filesystem::path, 6>& faces, const TextureOptions& options = {});
    /// Makes the textures that `desc` gives only a format for.
    Ref<Framebuffer> CreateFramebuffer(const FramebufferDesc& desc);

    /// The same, with the errors returned.
    Result<Ref<Texture>> TryCreateTexture(const TextureDesc& desc, ByteView pixels = {});
    Result<Ref<Texture>> TryCreateTextureFromImage(const Image& image, const TextureOptions& options = {});
    Result<Ref<Texture>> TryCreateCubeTexture(std::array<Image, 6> faces, const TextureOptions& options = {});
    Result<Ref<Texture>> TryLoadTexture(const std::filesystem::path& path, const TextureOptions& options = {});
    Result<Ref<Texture>> TryLoadCubeTexture(const std::array<std::filesystem::path, 6>& faces,
                                            const TextureOptions& options = {});
    Result<Ref<Framebuffer>> TryCreateFramebuffer(const FramebufferDesc& desc);
    /// Wraps a texture that the game made with the graphics API, and still owns: see docs/Embedding.md.
    Result<Ref<Texture>> TryImportTexture(NativeHandle handle, const TextureDesc& desc);

    /// A relative path joined to the asset root; an absolute one as it is.
    std::filesystem::path ResolvePath(const std::filesystem::path& path) const;

protected:
    Renderer();

    /// For a backend whose device is lost or out of memory: logs the first such error, and stops frames and passes
    /// from reaching the backend.
    void Fail(Error error);

private:
    friend class GpuClock;
    friend class RendererCore;
    friend class SamplerCache;
    friend class TransientRing;

    // The backend's side; docs/Backends.md has the rules. Work takes effect in the order of these calls.

    /// Asked once, before anything else.
    virtual DeviceInfo DescribeDevice() const = 0;
    virtual Scope<Shader> NewShader() = 0;
    /// Of the class for `kind`. It is `size` bytes, never zero: `contents` and then zeroes.
    virtual Result<Scope<Buffer>> NewBuffer(BufferKind kind, BufferUsage usage, std::size_t size,
                                            ByteView contents) = 0;
    virtual Result<Scope<Texture>> NewTexture(const TextureDesc& desc) = 0;
    virtual Result<Scope<Texture>> NewImportedTexture(const TextureDesc& desc, NativeHandle handle);
    virtual Result<Scope<Framebuffer>> NewFramebuffer(const FramebufferDesc& desc) = 0;
    /// If the screen is a host's own framebuffer, its formats and samples. NewFramebuffer then gets them back, with a
    /// size and without textures, and frames leave the host's picture in place.
    virtual std::optional<FramebufferDesc> DescribeHostScreen() const;
    /// Each is asked for once, and lives as long as the backend.
    virtual NativeHandle NewSampler(const Sampler& sampler, bool compare) = 0;
    virtual Result<Scope<TransientPage>> NewTransientPage(std::size_t size) = 0;

    virtual void RunPass(const PassPacket& pass) = 0;
    virtual void RunDispatch(const DispatchPacket& dispatch) = 0;
    /// Notes when the work sent so far is done, in the current slot.
    virtual void WriteTimestamp(std::uint32_t index) = 0;
    /// The current slot's timestamps from its previous turn, in nanoseconds. Called straight after EnterSlot.
    virtual void ReadTimestamps(std::span<std::uint64_t> nanoseconds) = 0;

    /// Sends the current slot's work to the GPU, and shows `picture` in the window if there is both.
    virtual void SubmitSlot(Framebuffer* picture, bool vsync) = 0;
    /// Makes `slot` current, once the GPU has finished the work of its previous turn. The first slot is 0.
    virtual void EnterSlot(std::uint32_t slot) = 0;
    virtual void WaitForGpu() = 0;

    void WarmUp(const Material& material, const Mesh& mesh, const Ref<Framebuffer>& target,
                const PerDrawLayout* layout);
    template <class Interface>
    Ref<Interface> MakeBuffer(BufferKind kind, ByteView data, const BufferOptions& options, Result<> check,
                              const std::function<void(Interface&)>& describe);
    Ref<IndexBuffer> MakeIndexBuffer(IndexFormat format, ByteView indices, const BufferOptions& options);
    Result<Ref<Texture>> MakeTexture(TextureDesc desc, ByteView pixels, std::optional<NativeHandle> imported);
    ShaderBuild Compile(ShaderFiles files, const ShaderOptions& options) const;
    Ref<Shader> MakeShader(ShaderBuild build);

    Scope<RendererCore> m_Core;
};

/// For Renderer::NewBuffer: makes `Implementation<VertexBuffer>`, `Implementation<IndexBuffer>` and so on.
template <template <class> class Implementation, class... Arguments>
Scope<Buffer> NewBufferOfKind(BufferKind kind, Arguments&&... arguments) {
    switch (kind) {
    case BufferKind::Vertex: return std::make_unique<Implementation<VertexBuffer>>(arguments...);
    case BufferKind::Index: return std::make_unique<Implementation<IndexBuffer>>(arguments...);
    case BufferKind::Uniform: return std::make_unique<Implementation<UniformBuffer>>(arguments...);
    case BufferKind::Storage: break;
    }
    return std::make_unique<Implementation<StorageBuffer>>(arguments...);
}

} // namespace Facet
