#pragma once

#include <Facet/Core/Ref.h>

namespace Facet {

class Texture;

/// The light that comes from far away in every direction, prefiltered for all roughnesses. Renderer3D makes one, and
/// copies share it. An empty one stands for the built-in sky. For the renderer's thread.
class Environment {
public:
    Environment() = default;

    bool IsEmpty() const { return !m_Sky; }

private:
    friend class EnvironmentFilter;
    friend class SceneRecorder;

    Ref<Texture> m_Sky;
    Ref<Texture> m_Filtered;
};

} // namespace Facet
