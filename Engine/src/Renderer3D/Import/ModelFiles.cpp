// Apart from the rest of Renderer3D, so that only a game that loads a model links the loaders.

#include <Facet/Renderer3D/Renderer3D.h>

#include "Core/Format.h"
#include "Renderer3D/SceneResources.h"

#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Core/Log.h>

namespace Facet {

Model3D Renderer3D::LoadModel(const std::filesystem::path& path) {
    Result<Model3D> model = TryLoadModel(path);
    if (model)
        return *std::move(model);
    Log::Error(model.GetError().Message);
    return {};
}

Result<Model3D> Renderer3D::TryLoadModel(const std::filesystem::path& path) {
    const Result<Model> model = Facet::TryLoadModel(m_Resources->Device.ResolvePath(path));
    if (!model)
        return model.GetError();
    for (const std::string& warning : model->Warnings)
        Log::Warning(fmt::format("{}: {}", ToUtf8(path), warning));
    return CreateModel(*model);
}

} // namespace Facet
