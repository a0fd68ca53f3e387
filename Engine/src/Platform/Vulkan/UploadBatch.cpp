#include "Platform/Vulkan/UploadBatch.h"

#include <algorithm>
#include <utility>

namespace Facet {

bool UploadBatch::TryAdd(const BufferUpload& upload) {
    constexpr std::size_t MostUploads = 256; // Keeps an insertion cheap.
    const auto getPlace = [](const BufferUpload& of) { return std::pair(ToNative(of.Target), of.Range.dstOffset); };
    const auto overlap = [](const BufferUpload& low, const BufferUpload& high) {
        return low.Target == high.Target && low.Range.dstOffset + low.Range.size > high.Range.dstOffset;
    };
    const auto next = std::ranges::upper_bound(m_Uploads, getPlace(upload), {}, getPlace);
    BufferUpload* const previous = next == m_Uploads.begin() ? nullptr : &next[-1];
    if (m_Uploads.size() == MostUploads || (previous && overlap(*previous, upload)) ||
        (next != m_Uploads.end() && overlap(upload, *next)))
        return false;

    if (previous && previous->Source == upload.Source && previous->Target == upload.Target &&
        previous->Range.srcOffset + previous->Range.size == upload.Range.srcOffset &&
        previous->Range.dstOffset + previous->Range.size == upload.Range.dstOffset)
        previous->Range.size += upload.Range.size;
    else
        m_Uploads.insert(next, upload);
    return true;
}

} // namespace Facet
