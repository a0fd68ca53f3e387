#include "Renderer/SamplerCache.h"

#include <Facet/Renderer/Renderer.h>

#include <algorithm>

namespace Facet {

NativeHandle SamplerCache::Get(Sampler wanted, PixelFormat format, bool compare) {
    const DeviceInfo& device = m_Backend.GetDevice();
    wanted.Anisotropy = static_cast<std::uint8_t>(std::clamp<int>(wanted.Anisotropy, 1, device.MaxAnisotropy));
    // Comparisons are filtered after the fetch, so they ask nothing of the format.
    if (!compare && !device.CanFilter(format))
        wanted.Magnify = wanted.Minify = wanted.BetweenLevels = Filter::Nearest;
    // Both APIs leave anisotropy with a nearest filter to the driver, which may then blend texels.
    if (wanted.Magnify == Filter::Nearest || wanted.Minify == Filter::Nearest)
        wanted.Anisotropy = 1;

    for (const Entry& entry : m_Entries)
        if (entry.Settings == wanted && entry.Compare == compare)
            return entry.Handle;
    m_Entries.push_back({wanted, compare, m_Backend.NewSampler(wanted, compare)});
    return m_Entries.back().Handle;
}

} // namespace Facet
