#pragma once

#include <Facet/Assets/Image.h>
#include <Facet/Core/Ref.h>

#include <functional>
#include <string>

namespace Bench {

/// One way of making things ready to draw. Each call waits until the GPU is done, and then drops what it made.
class Preparer {
public:
    virtual ~Preparer() = default;

    /// False if the file did not load.
    virtual bool LoadModel(const std::string& glb) = 0;
    virtual void Prefilter(const Facet::Image& sky) = 0;
};

struct PreparerEntry {
    std::string Name;
    std::function<Facet::Result<Facet::Scope<Preparer>>()> Start;
};

std::vector<PreparerEntry>& GetPreparers();

} // namespace Bench
