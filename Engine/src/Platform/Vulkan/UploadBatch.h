#pragma once

#include "Platform/Vulkan/Vulkan.h"

#include <span>
#include <vector>

namespace Facet {

struct BufferUpload {
    VkBuffer Source = VK_NULL_HANDLE;
    VkBuffer Target = VK_NULL_HANDLE;
    VkBufferCopy Range{};
};

/// Copies that write no byte twice, and so need no barrier between them.
class UploadBatch {
public:
    /// False if it is full, or if the upload overlaps an earlier one. One that continues another joins it.
    bool TryAdd(const BufferUpload& upload);
    std::span<const BufferUpload> Get() const { return m_Uploads; }
    void Clear() { m_Uploads.clear(); }

private:
    std::vector<BufferUpload> m_Uploads; ///< In order of target and offset.
};

} // namespace Facet
