#pragma once

#include <Facet/Renderer/Texture.h>

#include <vector>

namespace Facet {

class Renderer;

/// The backend's samplers, one for each distinct setting.
class SamplerCache {
public:
    explicit SamplerCache(Renderer& backend) : m_Backend(backend) {}

    /// The sampler nearest to `wanted` that the device allows for the format.
    NativeHandle Get(Sampler wanted, PixelFormat format, bool compare);

private:
    struct Entry {
        Sampler Settings;
        bool Compare;
        NativeHandle Handle;
    };

    Renderer& m_Backend;
    std::vector<Entry> m_Entries; // Games use a handful.
};

} // namespace Facet
