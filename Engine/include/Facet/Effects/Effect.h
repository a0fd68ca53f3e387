#pragma once

#include <Facet/Renderer/Pass.h>
#include <Facet/Renderer/Shader.h>

#include <array>

namespace Facet {

class Renderer;

/// An effect in memory. `Image` alone may be a shader of any dialect; the others are Shadertoy's tabs.
struct EffectStrings {
    std::string Name = "effect"; ///< Stands for the file in messages.
    std::string Common{};
    std::array<std::string, 4> Buffers{};
    std::string Image{};
};

/// What a Shadertoy channel reads, whatever the pass's own `#iChannel` lines say.
struct ChannelWiring {
    std::string Pass = "Image"; ///< Or `Buffer A` to `Buffer D`, spelt as in a file's name.
    std::uint32_t Channel = 0;
    /// As in an `#iChannel` line: `Buffer A`, `self`, `keyboard`, `noise`, `screen`, or the path of a picture or a
    /// shader. Empty changes only the other fields.
    std::string Source{};
    std::optional<Sampler> Sampling{};
    std::optional<TextureType> Type{}; ///< By default, what the code's lookups need.
};

struct EffectOptions {
    ShaderOptions Shader{};
    std::vector<ChannelWiring> Channels{};
};

/// A sampler that a pass reads, and what feeds it while the game has set no texture for it.
struct EffectSampler {
    TextureHint Hint; ///< `Input` is its number for SetInput; `Pass` names a pass of this effect.
    TextureType Type = TextureType::Texture2D;
};

struct EffectPass {
    std::string Name; ///< `Buffer A`, `BUFFER_0` or a file's name; the last pass is `Image`.
    Ref<Facet::Shader> Shader;
    std::vector<EffectSampler> Samplers;
};

struct EffectDraw {
    Ref<Framebuffer> Target{}; ///< By default the renderer's default target.
    /// False draws the last frame again, with the present values, and leaves the simulation where it is.
    bool Advance = true;
    /// What the last pass draws, with a depth test, in place of a quad that fills the target.
    const Facet::Mesh* Mesh = nullptr;
    Facet::Camera Camera = CameraMatrices();
};

/// A shader of any dialect that fills a target, with the passes that feed it and their float buffers: see
/// docs/Effects.md. It follows edits to its files. For the renderer's thread; only its destructor may outlive the
/// renderer.
class Effect {
public:
    /// From a shader's files, a Shadertoy folder, or any one of the passes that are saved side by side. Errors are
    /// treated as by Renderer::LoadShader.
    static Effect Load(Renderer& renderer, const ShaderFiles& files, const EffectOptions& options = {});
    static Effect Create(Renderer& renderer, const EffectStrings& strings, const EffectOptions& options = {});
    static Result<Effect> TryLoad(Renderer& renderer, const ShaderFiles& files, const EffectOptions& options = {});
    static Result<Effect> TryCreate(Renderer& renderer, const EffectStrings& strings,
                                    const EffectOptions& options = {});
    /// For editors: like Load, but a broken file does not assert. It draws magenta until a reload mends it.
    static Effect Open(Renderer& renderer, const ShaderFiles& files, const EffectOptions& options = {});

    Effect(Effect&& other) noexcept;
    Effect& operator=(Effect&& other) noexcept;
    ~Effect();

    /// Runs one frame of every pass. A screen texture shows what the target held.
    void Draw(const EffectDraw& draw = {});
    /// Draws with `source` as the screen texture or, if no pass reads one, as input 0. It may be the target's own
    /// texture, which is the default.
    void Apply(const Ref<Texture>& source = {}, const Ref<Framebuffer>& target = {});

    // Each of these reaches every pass that declares the name, as Material::Set does. Values outlast reloads, and are
    // converted if the uniform's type has changed.

    template <ShaderValue T>
    void Set(Name name, const T& value) {
        SetValues(name, DataTypeOf<T>::Value, &value, 1);
    }
    void Set(Name name, double value) { Set(name, static_cast<float>(value)); }
    void Set(Name name, std::same_as<bool> auto value) { Set(name, std::uint32_t{value}); }
    void Set(Name name, Color color);
    template <class Range, ShaderValue T = typename decltype(std::span(std::declval<const Range&>()))::value_type>
    void Set(Name name, const Range& values) {
        SetValues(name, DataTypeOf<T>::Value, std::span(values).data(), std::span(values).size());
    }
    /// Overrules whatever else would feed the sampler; null takes that back.
    void Set(Name name, Ref<Texture> texture, std::optional<Sampler> sampling = {});
    void Set(Name name, Ref<Buffer> buffer);
    void SetValues(Name name, DataType type, const void* values, std::size_t count);
    /// For the samplers with that number: `u_tex0`, `iChannel0`, unit 0, `TEXTURE`, or else the first one declared.
    void SetInput(std::uint32_t number, Ref<Texture> texture, std::optional<Sampler> sampling = {});

    /// What was set, or else the initialiser, in the last pass that has such a uniform.
    bool GetValue(Name name, DataType type, void* value) const;
    /// Gives every uniform its initialiser again.
    void ClearValues();

    /// The clock and the mouse, in place of the renderer's. The frame's number is always GetFrameCount.
    void SetFrameInputs(const std::optional<FrameInputs>& inputs);
    /// By a browser's key code, which <Facet/App/BrowserKeys.h> finds for a Key.
    void SetKey(std::uint8_t code, bool down);

    /// Empties the buffers, and counts frames from zero. So does a change of the target's size or of the buffers' list.
    void Reset();
    /// Frames drawn since the last reset.
    std::uint64_t GetFrameCount() const;

    /// In the order in which they run. Valid until the next reload.
    std::span<const EffectPass> GetPasses() const;
    /// What a pass drew last. Null for the last pass, and before the first frame.
    Ref<Texture> GetBuffer(std::string_view pass) const;

    /// False while it has never compiled, in which case it draws magenta.
    bool IsValid() const;
    /// Of the latest attempt to compile it; empty if that worked.
    const std::string& GetErrors() const;
    /// Grows with each successful reload.
    std::uint32_t GetRevision() const;
    /// Finds and compiles the passes again, as hot reload does. If any fails to compile, all stay as they were.
    Result<> Reload();
    /// Reloads with other options, and keeps them.
    Result<> Reload(const EffectOptions& options);

private:
    class State;

    explicit Effect(Scope<State> state);
    /// Brought up to date with any reload.
    State& GetState() const;

    Scope<State> m_State;
};

/// Compiles every pass without a GPU, on any thread. The result is the last pass's, with the diagnostics of all.
ShaderBuild CheckEffect(const ShaderFiles& files, const EffectOptions& options = {});

} // namespace Facet
