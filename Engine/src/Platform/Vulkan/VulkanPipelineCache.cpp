#include "Platform/Vulkan/VulkanPipelineCache.h"

#include "Core/Format.h"
#include "Core/Hash.h"

#include <Facet/Core/Files.h>

#include <tuple>

namespace Facet {
namespace {

/// A file that has grown past this is begun afresh.
constexpr std::size_t MaxFileSize = 256 << 20;
constexpr std::size_t ChecksumSize = 16;

// Drivers check only the header of what they are given, and may crash on damage further in.
std::string MakeChecksum(std::string_view data) {
    return fmt::format("{:016x}", HashContent(data));
}

} // namespace

Result<> VulkanPipelineCache::Open(const std::filesystem::path& folder) {
    std::string file;
    if (!folder.empty()) {
        // The driver itself ignores the data of its other versions, whose file is then replaced.
        const VkPhysicalDeviceProperties& device = m_Device.Adapter.Properties;
        m_Path = folder / fmt::format("{:04x}-{:04x}.vulkanpipelines", device.vendorID, device.deviceID);
        if (Result<std::string> read = ReadFile(m_Path, MaxFileSize))
            file = std::move(*read);
    }

    VkPipelineCacheCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_CACHE_CREATE_INFO};
    if (file.size() > ChecksumSize && file.starts_with(MakeChecksum(std::string_view(file).substr(ChecksumSize)))) {
        info.initialDataSize = file.size() - ChecksumSize;
        info.pInitialData = file.data() + ChecksumSize;
        m_SavedChecksum = file.substr(0, ChecksumSize);
    }
    return m_Cache.Make(m_Device, info, "making a pipeline cache");
}

VulkanPipelineCache::~VulkanPipelineCache() {
    if (!m_Cache || m_Path.empty() || m_Device.HasFailed())
        return;
    if (const std::string file = Serialise(); !file.empty() && file.substr(0, ChecksumSize) != m_SavedChecksum)
        std::ignore = WriteFile(m_Path, file);
}

std::string VulkanPipelineCache::Serialise() const {
    std::size_t size = 0;
    if (m_Device.vkGetPipelineCacheData(m_Device.Handle, m_Cache, &size, nullptr) != VK_SUCCESS)
        return {};
    std::string data(size, '\0');
    if (m_Device.vkGetPipelineCacheData(m_Device.Handle, m_Cache, &size, data.data()) != VK_SUCCESS)
        return {};
    data.resize(size);
    return MakeChecksum(data) + data;
}

} // namespace Facet
