#include "Screenshot.h"

#include <Facet/App/Application.h>
#include <Facet/Core/Log.h>

#include <fmt/core.h>

#include <algorithm>

using namespace Facet;

namespace Sandbox {

Result<> SaveScreen(Renderer& renderer, const std::filesystem::path& path, ScreenAlpha meaning) {
    Image image = renderer.GetScreen()->ReadColor();
    if (renderer.GetFailure())
        return *renderer.GetFailure();

    for (std::size_t offset = 0; offset < image.Pixels.size(); offset += 4) {
        const std::span pixel = std::span(image.Pixels).subspan(offset, 4);
        const int alpha = std::to_integer<int>(pixel[3]);
        if (meaning == ScreenAlpha::Opaque) {
            pixel[3] = std::byte{255};
        } else if (meaning == ScreenAlpha::Premultiplied && alpha > 0) {
            for (std::byte& channel : pixel.first(3))
                channel =
                    static_cast<std::byte>(std::min((std::to_integer<int>(channel) * 255 + alpha / 2) / alpha, 255));
        }
    }
    return SavePng(image, path);
}

std::filesystem::path NameFrame(const std::filesystem::path& folder, std::uint64_t frame) {
    return folder / fmt::format("{:05}.png", frame);
}

void SequenceWriter::OnRender(Renderer& renderer) {
    constexpr std::uint64_t MostReports = 20;
    const std::filesystem::path file = NameFrame(m_Options.Sequence, m_Saved++);
    const std::uint64_t total = m_Options.Frames.value_or(1);
    if (const Result<> saved = SaveScreen(renderer, file, m_Alpha); !saved) {
        Log::Error(saved.GetError().Message);
        GetApplication().Close(Failed);
    } else if (m_Saved % ((total - 1) / MostReports + 1) == 0 || m_Saved == total) {
        Log::Info(fmt::format("Saved {} of {} frames", m_Saved, total));
    }
}

} // namespace Sandbox
