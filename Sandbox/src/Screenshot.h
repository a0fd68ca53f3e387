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

/// Saves the last frame: opaque, or with straight alpha if the options ask for a transparent background.
Facet::Result<> SaveScreenshot(Facet::Renderer& renderer, const Options& options);

/// An overlay that saves every frame for `--sequence`, as SaveScreenshot would, and logs how far it has come.
class SequenceWriter final : public Facet::Layer {
public:
    explicit SequenceWriter(Options options) : m_Options(std::move(options)) {}

    void OnRender(Facet::Renderer& renderer) override;

private:
    Options m_Options;
    std::uint64_t m_Saved = 0;
};

} // namespace Sandbox
