#include <Facet/Renderer/Backend.h>

#include "Core/Format.h"

#include <Facet/Core/Log.h>

namespace Facet {

BackendList::BackendList(Backend backend) : Backends{std::move(backend)} {}
BackendList::BackendList(std::initializer_list<Backend> backends) : Backends(backends) {}
BackendList::BackendList(std::vector<Backend> backends) : Backends(std::move(backends)) {}

Result<> BackendList::StartFirst(const std::function<Result<>(const Backend&)>& start) const {
    std::string reasons;
    for (const Backend& backend : Backends) {
        const Result<> started = backend.Create ? start(backend) : Error{"it has no factory"};
        if (started) {
            if (!reasons.empty())
                Log::Warning(fmt::format("{}\nUsing the {} backend instead.", reasons, backend.Name));
            return {};
        }
        reasons += fmt::format("{}The {} backend cannot start: {}", reasons.empty() ? "" : "\n", backend.Name,
                               started.GetError().Message);
    }
    return Error{reasons.empty() ? "No backend was given." : reasons};
}

} // namespace Facet
