#include <Facet/App/Application.h>

namespace Facet {

Application& Layer::GetApplication() const {
    if (!m_Application)
        Abort("A layer asked for its application before it was pushed; do that in OnAttach, not in the constructor");
    return *m_Application;
}

Renderer& Layer::GetRenderer() const {
    return GetApplication().GetRenderer();
}

Window& Layer::GetWindow() const {
    return GetApplication().GetWindow();
}

const Input& Layer::GetInput() const {
    return GetApplication().GetInput();
}

} // namespace Facet
