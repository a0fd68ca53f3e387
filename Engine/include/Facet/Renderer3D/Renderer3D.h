#pragma once

#include <Facet/Core/Result.h>
#include <Facet/Renderer3D/Scene3D.h>
#include <Facet/Renderer3D/SceneDesc.h>

#include <filesystem>
#include <vector>

namespace Facet {

class Renderer;
class SceneResources;
struct Image;
struct MeshData;
struct Model;

struct SceneStatistics {
    std::uint32_t Objects = 0; ///< As drawn: each part and instance of a model counts.
    std::uint32_t VisibleObjects = 0;
    std::uint32_t VisibleLights = 0;
    std::uint32_t ShadowMaps = 0;
};

/// Physically based scenes: see docs/Renderer3D.md. The renderer must outlive it and its scenes. For the renderer's
/// thread.
class Renderer3D {
public:
    explicit Renderer3D(Renderer& renderer);
    Renderer3D(const Renderer3D&) = delete;
    Renderer3D& operator=(const Renderer3D&) = delete;
    ~Renderer3D();

    /// Bad data logs an error, and gives a mesh or a model that draws nothing.
    Mesh3D CreateMesh(const MeshData& data);
    Model3D CreateModel(const Model& model);

    /// With the component FACET_IMPORT: any model or mesh file, whose warnings are logged. On failure, the plain form
    /// logs the error and gives a model that draws nothing.
    Model3D LoadModel(const std::filesystem::path& path);
    Result<Model3D> TryLoadModel(const std::filesystem::path& path);

    /// From an equirectangular picture whose middle is +X and whose top is +Y. One of 8 bits is taken as sRGB. On
    /// failure, the plain forms log the error and give the built-in sky.
    Environment CreateEnvironment(const Image& picture);
    Environment LoadEnvironment(const std::filesystem::path& path);
    Result<Environment> TryCreateEnvironment(const Image& picture);
    Result<Environment> TryLoadEnvironment(const std::filesystem::path& path);
    /// The same radiance from every direction.
    Environment CreateEnvironment(glm::vec3 radiance);

    /// Scenes are rendered in the order in which they end, like passes, so one may be opened inside another.
    Scene3D BeginScene(const SceneDesc& desc = {});

    /// A scene that shows nothing, but builds all that its draws will need under `desc`, so that no later frame
    /// hitches when they, or a new kind of light, first appear. From then on, scenes stay ready for every light.
    Scene3D BeginWarmUp(const SceneDesc& desc = {});

    /// Of the last scene that ended.
    const SceneStatistics& GetStatistics() const;

private:
    Ref<SceneRecorder> TakeRecorder();

    Ref<SceneResources> m_Resources;
    std::vector<Ref<SceneRecorder>> m_Recorders;
};

} // namespace Facet
