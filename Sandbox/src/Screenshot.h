#pragma once

#include "Options.h"

#include <Facet/Renderer/Renderer.h>

namespace Sandbox {

enum class ScreenAlpha : std::uint8_t { Opaque, Straight, Premultiplied };

/// Saves what the screen holds as a PNG file. `meaning` is that of its fourth channel.
Facet::Result<> SaveScreen(Facet::Renderer& renderer, const std::filesystem::path& path, ScreenAlpha meaning);

/// The file of a sequence's frame, from 0.
std::filesystem::path NameFrame(const std::filesystem::path& folder, std::uint64_t frame);

/// Saves the last frame: opaque, or with straight alpha if the options ask for a transparent background.
Facet::Result<> SaveScreenshot(Facet::Renderer& renderer, const Options& options);

} // namespace Sandbox
