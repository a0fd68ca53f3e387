#pragma once

#include "Options.h"

#include <Facet/App/Layer.h>
#include <Facet/Renderer/Renderer.h>

namespace Sandbox {

enum class ScreenAlpha : std::uint8_t { Opaque, Straight, Premultiplied };

/// Saves what the screen holds as a PNG file. `meaning` is that of its fourth channel.
Facet::Result<> SaveScreen(Facet::Renderer& renderer, const std::filesystem::path& path, ScreenAlpha meaning);

/// The file of a sequence's frame, from 0.
std::filesystem::path NameFrame(const std::filesystem::path& folder, std::uint64_t frame);

/// An overlay that saves every frame for `--sequence`, and logs how far it has come.
class SequenceWriter final : public Facet::Layer {
public:
    SequenceWriter(Options options, ScreenAlpha alpha) : m_Options(std::move(options)), m_Alpha(alpha) {}

    void OnRender(Facet::Renderer& renderer) override;

private:
    Options m_Options;
    ScreenAlpha m_Alpha;
    std::uint64_t m_Saved = 0;
};

} // namespace Sandbox
