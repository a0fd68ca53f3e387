#pragma once

#include <Facet/Core/Ref.h>
#include <Facet/Renderer/Resource.h>

#include <mutex>
#include <string_view>
#include <vector>

namespace Facet {

/// Lets a resource be dropped on any thread at any time, by putting off its release to the renderer's thread.
/// Each resource shares ownership of the registry, which therefore outlives the renderer.
class ResourceRegistry : public std::enable_shared_from_this<ResourceRegistry> {
public:
    template <class T>
    Ref<T> Adopt(Scope<T> resource, RendererCore& core, std::string_view name) {
        Add(*resource, core, name);
        return {resource.release(), [registry = shared_from_this()](Resource* dropped) { registry->Drop(dropped); }};
    }

    /// Releases and destroys what was dropped. No recorded draw may still refer to it.
    void Collect();

    /// Releases everything. What is dropped from now on is merely destroyed.
    void Close();

    std::size_t GetCount() const { return m_Live.size(); }

private:
    void Add(Resource& resource, RendererCore& core, std::string_view name);
    void Drop(Resource* resource);
    bool TakeDropped();

    std::vector<Resource*> m_Live;
    std::vector<Scope<Resource>> m_Collecting;

    std::mutex m_Mutex; // Guards what follows.
    std::vector<Scope<Resource>> m_Dropped;
    bool m_Closed = false;
};

} // namespace Facet
