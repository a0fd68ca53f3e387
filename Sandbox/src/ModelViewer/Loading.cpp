#include "ModelViewer/Loading.h"

namespace Sandbox {

Loading::Loading(const std::filesystem::path& file, std::optional<std::uint32_t> scene) {
    const auto report = [this](float done) {
        m_Progress = done;
        return !m_IsCancelled;
    };
    m_Model =
        std::async(std::launch::async, [=] { return Facet::TryLoadModel(file, {.Progress = report, .Scene = scene}); });
}

bool Loading::EndsWithin(std::chrono::milliseconds time) const {
    return m_Model.wait_for(time) == std::future_status::ready;
}

} // namespace Sandbox
