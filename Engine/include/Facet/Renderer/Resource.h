#pragma once

#include <cstdint>
#include <string>

namespace Facet {

class RendererCore;

/// A backend's own name for an object: a `GLuint`, a `VkBuffer`.
using NativeHandle = std::uint64_t;

/// Anything that lives on the GPU. Its methods are for the renderer's thread, but its last `Ref` may be dropped at any
/// time, on any thread, even after the renderer is gone.
class Resource {
public:
    Resource(const Resource&) = delete;
    Resource& operator=(const Resource&) = delete;
    virtual ~Resource() = default;

    /// What messages call it.
    const std::string& GetName() const { return m_Name; }

protected:
    Resource() = default;

    /// The renderer's shared state; null, after logging that `action` came too late, once the renderer is gone.
    RendererCore* GetCore(const char* action) const;

private:
    friend class BindingResolver;
    friend class RendererCore;
    friend class ResourceRegistry;
    friend class ShaderState;

    /// Gives the GPU's objects back, as soon as the work sent so far allows. Called once, on the renderer's thread,
    /// while the renderer lives. The destructor may run later and elsewhere.
    virtual void Release() = 0;

    std::string m_Name;
    RendererCore* m_Core = nullptr;
    std::size_t m_RegistryIndex = 0;
    std::uint32_t m_UsedBy = 0; ///< A bit for each open pass that holds unsent draws with it.
    mutable bool m_ReportedLate = false;
};

} // namespace Facet
