#pragma once

#include "Platform/Vulkan/VulkanObjects.h"

#include <filesystem>

namespace Facet {

/// The driver's compiled pipelines, kept in a file from one run to the next. A file that cannot be read, trusted or
/// written is passed over in silence.
class VulkanPipelineCache {
public:
    explicit VulkanPipelineCache(VulkanDevice& device) : m_Device(device) {}
    /// Saves what is new.
    ~VulkanPipelineCache();

    /// An empty `folder` keeps no file.
    Result<> Open(const std::filesystem::path& folder);
    VkPipelineCache Get() const { return m_Cache; }

private:
    /// The driver's data after our checksum; empty if it has none to give.
    std::string Serialise() const;

    VulkanDevice& m_Device;
    OwnedPipelineCache m_Cache;
    std::filesystem::path m_Path;
    std::string m_SavedChecksum;
};

} // namespace Facet
