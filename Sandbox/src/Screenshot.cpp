#include "Screenshot.h"

#include <algorithm>

using namespace Facet;

namespace Sandbox {

Result<> SaveScreenshot(Renderer& renderer, const Options& options) {
    Image image = renderer.GetScreen()->ReadColor();
    if (renderer.GetFailure())
        return *renderer.GetFailure();

    // Smoothed edges leave premultiplied colour; a shader file's output is saved as it was written.
    const bool premultiplied = options.Shaders.empty();
    for (std::size_t offset = 0; offset < image.Pixels.size(); offset += 4) {
        const std::span pixel = std::span(image.Pixels).subspan(offset, 4);
        const int alpha = std::to_integer<int>(pixel[3]);
        if (!options.IsTransparent()) {
            pixel[3] = std::byte{255};
        } else if (premultiplied && alpha > 0) {
            for (std::byte& channel : pixel.first(3))
                channel =
                    static_cast<std::byte>(std::min((std::to_integer<int>(channel) * 255 + alpha / 2) / alpha, 255));
        }
    }
    return SavePng(image, options.Screenshot);
}

} // namespace Sandbox
