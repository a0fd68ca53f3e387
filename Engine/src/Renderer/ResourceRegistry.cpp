#include "Renderer/ResourceRegistry.h"

#include "Core/Format.h"

#include <Facet/Core/Log.h>

#include <utility>

namespace Facet {

RendererCore* Resource::GetCore(const char* action) const {
    if (!m_Core && !std::exchange(m_ReportedLate, true))
        Log::Error(fmt::format("Cannot {} '{}': its renderer is gone.", action, m_Name));
    return m_Core;
}

void ResourceRegistry::Add(Resource& resource, RendererCore& core, std::string_view name) {
    resource.m_Name = name;
    resource.m_Core = &core;
    resource.m_RegistryIndex = m_Live.size();
    m_Live.push_back(&resource);
}

void ResourceRegistry::Drop(Resource* resource) {
    // Declared before the lock, because destroying a framebuffer drops its textures in turn.
    Scope<Resource> owned(resource);
    const std::scoped_lock lock(m_Mutex);
    if (!m_Closed)
        m_Dropped.push_back(std::move(owned));
}

bool ResourceRegistry::TakeDropped() {
    const std::scoped_lock lock(m_Mutex);
    m_Collecting.swap(m_Dropped);
    return !m_Collecting.empty();
}

void ResourceRegistry::Collect() {
    while (TakeDropped()) {
        for (const Scope<Resource>& resource : m_Collecting) {
            m_Live.back()->m_RegistryIndex = resource->m_RegistryIndex;
            m_Live[resource->m_RegistryIndex] = m_Live.back();
            m_Live.pop_back();
            resource->Release();
        }
        m_Collecting.clear();
    }
}

void ResourceRegistry::Close() {
    for (Resource* const resource : m_Live) {
        resource->Release();
        resource->m_Core = nullptr;
    }
    m_Live.clear();
    {
        const std::scoped_lock lock(m_Mutex);
        m_Closed = true;
    }
    TakeDropped();
    m_Collecting.clear();
}

} // namespace Facet
