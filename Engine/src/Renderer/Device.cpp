#include <Facet/Renderer/Device.h>

#include <algorithm>

namespace Facet {

bool DeviceInfo::CanFilter(PixelFormat format) const {
    // Only some Vulkan devices filter depth, so none does: the picture would differ between them.
    const PixelFormatInfo& info = Describe(format);
    return !info.IsInteger() && !info.IsDepth() && std::ranges::count(Unfilterable, format) == 0;
}

bool DeviceInfo::CanBlend(PixelFormat format) const {
    return !Describe(format).IsInteger() && std::ranges::count(Unblendable, format) == 0;
}

} // namespace Facet
