#pragma once

#include <Facet/Assets/Import/ModelLoader.h>

#include <atomic>
#include <future>

namespace Sandbox {

/// A model that loads on a thread of its own. Dropping it cancels the load.
class Loading {
public:
    Loading(const std::filesystem::path& file, std::optional<std::uint32_t> scene);
    ~Loading() { m_IsCancelled = true; }

    /// From 0 to 1.
    float GetProgress() const { return m_Progress; }
    bool EndsWithin(std::chrono::milliseconds time) const;
    /// Waits for the end. To be called once.
    Facet::Result<Facet::Model> Take() { return m_Model.get(); }

private:
    std::atomic<float> m_Progress = 0.0f;
    std::atomic<bool> m_IsCancelled = false;
    std::future<Facet::Result<Facet::Model>> m_Model; ///< Last, as its destructor waits for the thread.
};

} // namespace Sandbox
