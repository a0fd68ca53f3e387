#include "FilamentEngine.h"
#include "Workloads/Import/Preparing.h"

#include <gltfio/AssetLoader.h>
#include <gltfio/ResourceLoader.h>

namespace Bench {
namespace {

/// With the ready-made materials that gltfio offers for loading fast, and the prefilter's defaults.
class FilamentPreparer final : public Preparer {
public:
    explicit FilamentPreparer(Facet::Scope<FilamentEngine> engine)
        : m_Owner(std::move(engine)), m_Engine(**m_Owner), m_Materials(gltfio::createUbershaderLoader(&m_Engine)),
          m_Loader(gltfio::AssetLoader::create({&m_Engine, m_Materials.get()})) {}
    FilamentPreparer(const FilamentPreparer&) = delete;
    FilamentPreparer& operator=(const FilamentPreparer&) = delete;

    ~FilamentPreparer() override {
        gltfio::AssetLoader::destroy(&m_Loader);
        m_Materials->destroyMaterials();
    }

    bool LoadModel(const std::string& glb) override {
        gltfio::FilamentAsset* const asset = m_Loader->createAssetFromBinary(
            reinterpret_cast<const std::uint8_t*>(glb.data()), static_cast<std::uint32_t>(glb.size()));
        if (!asset)
            return false;
        gltfio::ResourceLoader resources({&m_Engine, "", false, false});
        const bool loaded = resources.loadResources(asset);
        m_Engine.flushAndWait();
        m_Loader->destroyAsset(asset);
        return loaded;
    }

    void Prefilter(const Facet::Image& sky) override {
        const FilamentEngine::Environment made = m_Owner->MakeEnvironment(sky);
        m_Engine.destroy(made.Sky);
        m_Engine.destroy(made.Reflections);
    }

private:
    Facet::Scope<FilamentEngine> m_Owner;
    filament::Engine& m_Engine;
    Facet::Scope<gltfio::MaterialProvider> m_Materials;
    gltfio::AssetLoader* m_Loader;
};

Facet::Result<Facet::Scope<Preparer>> Start() {
    auto engine = FilamentEngine::TryCreate();
    if (!engine)
        return engine.GetError();
    return std::make_unique<FilamentPreparer>(*std::move(engine));
}

const struct PreparingRegistration {
    PreparingRegistration() { GetPreparers().push_back({"filament", Start}); }
} Entry;

} // namespace
} // namespace Bench
