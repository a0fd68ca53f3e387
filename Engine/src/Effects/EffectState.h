#pragma once

#include "Effects/Keyboard.h"
#include "Effects/Plan.h"
#include "Effects/Values.h"

#include <map>

namespace Facet {

/// All that it takes to make an effect's plan again.
struct EffectRecipe {
    std::variant<ShaderFiles, EffectStrings> Texts;
    EffectOptions Options;
    std::filesystem::path Root;
    std::vector<PlannedPass> Latest{}; ///< Of the last plan that compiled, until they are installed.
};

/// An effect's passes and what they draw to.
///
/// The renderer watches and reloads the last pass's shader, whose build stands for the whole plan. So one save is one
/// reload, an error in any pass keeps them all as they were, and the other passes follow when its revision changes.
class Effect::State {
public:
    struct GivenTexture {
        std::string Name;
        Ref<Texture> Picture;
        std::optional<Sampler> Sampling;
    };
    struct GivenBuffer {
        std::string Name;
        Ref<Buffer> Data;
    };

    /// The pictures of this frame and, if some pass reads that, of the one before.
    struct History {
        Ref<Framebuffer> Current;
        Ref<Framebuffer> Previous;
        bool KeepsPrevious = false;
        Mipmaps Mips = Mipmaps::None;
    };

    /// What goes with each EffectPass.
    struct Stage {
        Ref<ShaderBuild> Build; ///< What reloading a buffer's shader gives it.
        PassHint Size;
        Material Values;
        History Output; ///< For the last pass, copies of the target.
    };

    /// With `mends`, a shader that does not compile logs that and draws magenta; without, there is no shader.
    State(Renderer& renderer, std::variant<ShaderFiles, EffectStrings> texts, const EffectOptions& options, bool mends);

    void SetOptions(const EffectOptions& options);
    /// Installs the passes of the latest reload, unless they are installed already.
    void Sync();
    void MakeMaterials();
    void Run(const EffectDraw& draw, const Ref<Texture>& source, bool applies);

    Renderer& Owner;
    Ref<Shader> Last;
    bool WasRead = true;
    std::string Errors; ///< From the driver, or of an effect that has no shader.

    std::vector<EffectPass> Passes;
    std::vector<Stage> Stages;

    std::vector<UniformValue> Uniforms;
    std::vector<GivenTexture> Textures;
    std::vector<GivenBuffer> Buffers;
    std::map<std::uint32_t, GivenTexture> Inputs;
    std::optional<FrameInputs> Clock;
    KeyboardTexture Keyboard;
    std::uint64_t FrameCount = 0;

private:
    /// What this frame's samplers read, apart from buffers.
    struct Pictures {
        Ref<Texture> Screen;
        Ref<Texture> FirstInput;
    };

    void Install(std::vector<PlannedPass> planned);
    Result<> InstallBuffer(ShaderBuild build, EffectPass& pass, Stage& stage);
    void FindReaders();

    void FitBuffers(const Framebuffer& target);
    void BeginFrame();
    Pictures PreparePictures(const Ref<Texture>& source, bool applies, const Ref<Framebuffer>& target);
    void Feed(std::size_t pass, const Pictures& pictures);
    Ref<Texture> FindDefault(std::size_t pass, const EffectSampler& sampler, const Pictures& pictures);
    std::size_t FindPass(std::string_view name) const;

    Ref<EffectRecipe> m_Recipe;
    std::optional<std::uint32_t> m_Revision;
    Mesh m_Quad;
    Material m_Copy;
    std::optional<Mipmaps> m_ScreenMips; ///< Empty unless some pass reads the screen.
    bool m_ShowsTarget = false;          ///< The last pass may leave some of what the target held.
    bool m_ReportedHostScreen = false;
    Ref<Framebuffer> m_ScreenCopy;
    std::array<Ref<Texture>, 2> m_Noise;
};

} // namespace Facet
