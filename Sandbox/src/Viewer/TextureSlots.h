#pragma once

#include <Facet/Effects/Effect.h>

#include <map>

namespace Sandbox {

/// The pictures that the user has opened, and which of them each of an effect's inputs shows.
class TextureSlots {
public:
    /// The pictures go to the inputs from 0 on.
    explicit TextureSlots(std::vector<Facet::Ref<Facet::Texture>> pictures);

    /// Gives the effect its inputs, and something to look at for the samplers that are left. Call it after a reload.
    void Fit(Facet::Renderer& renderer, Facet::Effect& effect);
    /// Opens pictures into the selected slot and those after it. After an error, nothing has changed.
    Facet::Result<> Open(Facet::Renderer& renderer, Facet::Effect& effect,
                         std::span<const std::filesystem::path> files);

    bool IsEmpty() const { return m_Slots.empty(); }
    /// What to draw under a shader that reads the screen; null for nothing.
    Facet::Ref<Facet::Texture> GetBackdrop() const;

    /// Returns what came of opening a picture, if the user did.
    std::optional<Facet::Result<>> ShowControls(Facet::Renderer& renderer, Facet::Effect& effect);
    /// Widgets for what Shadertoy channels read. Returns whether `channels` has changed.
    bool EditChannels(const Facet::Effect& effect, std::vector<Facet::ChannelWiring>& channels) const;

private:
    struct Slot {
        std::string Label;
        Facet::Ref<Facet::Texture> Shown{}; ///< Null while the effect has something of its own for it.
        bool IsScreen = false;
        bool TakesPictures = true;
        bool IsWhite = false; ///< Without a picture.
    };

    Facet::Ref<Facet::Texture> FindStandIn(Facet::Renderer& renderer, const Facet::EffectPass& pass,
                                           const Facet::EffectSampler& sampler);
    const Facet::Ref<Facet::Texture>& GetTestCard(Facet::Renderer& renderer);
    /// A copy of the picture, for a sampler whose host would have no smaller levels.
    const Facet::Ref<Facet::Texture>& DropMipmaps(Facet::Renderer& renderer, const Facet::Ref<Facet::Texture>& picture);
    void AddScreenSlot();
    bool ShowSlot(Facet::Renderer& renderer, std::uint32_t number, const Slot& slot);

    std::vector<Facet::Ref<Facet::Texture>> m_Opened;
    std::size_t m_Given; ///< How many of those came at the start, until it is known whether each has a sampler.
    std::map<std::uint32_t, Facet::Ref<Facet::Texture>> m_Chosen;
    std::map<std::uint32_t, Slot> m_Slots;
    std::uint32_t m_Selected = 0;
    bool m_ExplainedScreen = false;
    Facet::Ref<Facet::Texture> m_TestCard;
    Facet::Ref<Facet::Texture> m_Sky;
    std::map<Facet::Ref<Facet::Texture>, Facet::Ref<Facet::Texture>> m_WithoutMipmaps;
};

} // namespace Sandbox
