// Filament as its documentation recommends: a retained scene in which only transforms change, materials made for the
// job by matc and shared between objects, packed tangents, and diffuse light from spherical harmonics.

#include "FilamentEngine.h"
#include "Workloads/Lit.h"

#include <Facet/Core/Files.h>
#include <Facet/Geometry/Bounds.h>

#include <filament/Camera.h>
#include <filament/ColorGrading.h>
#include <filament/IndexBuffer.h>
#include <filament/IndirectLight.h>
#include <filament/LightManager.h>
#include <filament/Material.h>
#include <filament/RenderableManager.h>
#include <filament/Renderer.h>
#include <filament/Scene.h>
#include <filament/Skybox.h>
#include <filament/TextureSampler.h>
#include <filament/TransformManager.h>
#include <filament/VertexBuffer.h>
#include <filament/View.h>
#include <filament/Viewport.h>
#include <geometry/SurfaceOrientation.h>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <utils/EntityManager.h>

namespace Bench {
namespace {

namespace fl = filament;
using fl::math::float3;

float3 ToFilament(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

/// The factors of the nine polynomials that IndirectLight::Builder::irradiance documents.
std::array<float3, 9> GetIrradiance(const Facet::Image& sky) {
    // The square of each basis function's constant, times its band's share of a cosine lobe, times 4 pi.
    constexpr std::array<float, 9> Scales{1, 2, 2, 2, 15 / 4.0f, 15 / 4.0f, 5 / 16.0f, 15 / 4.0f, 15 / 16.0f};
    std::array<float3, 9> factors{};
    for (int index = 0; index < sky.Size.x * sky.Size.y; ++index) {
        const glm::vec3 d = GetSkyDirection({index % sky.Size.x, index / sky.Size.x}, sky.Size);
        const float share =
            std::sqrt(1 - d.y * d.y) * glm::half_pi<float>() / static_cast<float>(sky.Size.x * sky.Size.y);
        const std::array<float, 9> terms{
            1, d.y, d.z, d.x, d.y * d.x, d.y * d.z, 3 * d.z * d.z - 1, d.z * d.x, d.x * d.x - d.y * d.y};
        for (std::size_t term = 0; term < terms.size(); ++term)
            factors[term] += ToFilament(GetSkyRadiance(d) * (share * Scales[term] * terms[term]));
    }
    return factors;
}

struct Geometry {
    fl::VertexBuffer* Vertices;
    fl::IndexBuffer* Indices;
    fl::Box Bounds;
};

Geometry Upload(fl::Engine& engine, const Facet::MeshData& mesh, bool isMapped) {
    using Type = fl::VertexBuffer::AttributeType;
    const std::size_t count = mesh.Positions.size();
    std::vector<fl::math::short4> frames(count);
    const Facet::Scope<fl::geometry::SurfaceOrientation> orientation(
        fl::geometry::SurfaceOrientation::Builder()
            .vertexCount(count)
            .normals(reinterpret_cast<const float3*>(mesh.Normals.data()))
            .tangents(reinterpret_cast<const fl::math::float4*>(mesh.Tangents.data()))
            .build());
    orientation->getQuats(frames.data(), count);

    fl::VertexBuffer::Builder layout;
    layout.vertexCount(static_cast<std::uint32_t>(count))
        .bufferCount(isMapped ? 3 : 2)
        .attribute(fl::POSITION, 0, Type::FLOAT3)
        .attribute(fl::TANGENTS, 1, Type::SHORT4)
        .normalized(fl::TANGENTS);
    if (isMapped)
        layout.attribute(fl::UV0, 2, Type::FLOAT2);
    fl::VertexBuffer* const vertices = layout.build(engine);
    const std::array<Facet::ByteView, 3> streams{mesh.Positions, frames, mesh.TexCoords};
    const std::uint8_t streamCount = isMapped ? 3 : 2;
    for (std::uint8_t stream = 0; stream < streamCount; ++stream)
        vertices->setBufferAt(engine, stream, {streams[stream].data(), streams[stream].size()});

    const std::vector<std::uint16_t> narrow(mesh.Indices.begin(), mesh.Indices.end());
    fl::IndexBuffer* const indices = fl::IndexBuffer::Builder()
                                         .indexCount(static_cast<std::uint32_t>(narrow.size()))
                                         .bufferType(fl::IndexBuffer::IndexType::USHORT)
                                         .build(engine);
    indices->setBuffer(engine, {narrow.data(), narrow.size() * sizeof narrow[0]});
    engine.flushAndWait();
    const Facet::Bounds bounds = Facet::Bounds::Of(mesh.Positions);
    return {vertices, indices, fl::Box().set(ToFilament(bounds.Min), ToFilament(bounds.Max))};
}

class LitFilament final : public Contender {
public:
    LitFilament(Facet::Scope<FilamentEngine> engine, const LitScene& source, const std::string& package)
        : m_Owner(std::move(engine)), m_Engine(**m_Owner), m_Source(source),
          m_SwapChain(m_Engine.createSwapChain(ScreenSize.x, ScreenSize.y)), m_Renderer(m_Engine.createRenderer()),
          m_Scene(m_Engine.createScene()), m_View(m_Engine.createView()) {
        SetUpView();
        AddLights();
        AddObjects(MakeMaterials(package));
    }

    std::string GetDevice() const override { return "OpenGL through GLX"; }
    void Finish() override {}
    void DrawFrame() override { Draw(nullptr); }

    Facet::Image ReadPicture() override {
        Facet::Image picture{.Size = ScreenSize, .Pixels = std::vector<std::byte>(ScreenSize.x * ScreenSize.y * 4)};
        Draw(&picture);
        picture.FlipVertically();
        return picture;
    }

private:
    void SetUpView() {
        const Facet::PerspectiveCamera& source = m_Source.Camera;
        fl::Camera* const camera = m_Engine.createCamera(utils::EntityManager::get().create());
        camera->setProjection(source.FovDegrees, double{ScreenSize.x} / ScreenSize.y, source.Near, source.Far);
        camera->lookAt(ToFilament(source.Position), ToFilament(source.Target), ToFilament(source.Up));
        camera->setExposure(1.0f);
        m_View->setCamera(camera);
        m_View->setScene(m_Scene);
        m_View->setViewport({0, 0, ScreenSize.x, ScreenSize.y});
        m_View->setSampleCount(static_cast<std::uint8_t>(m_Source.Samples));
        m_View->setAntiAliasing(fl::View::AntiAliasing::NONE);
        m_View->setDithering(fl::View::Dithering::NONE);
        m_View->setShadowingEnabled(false);
        m_View->setScreenSpaceRefractionEnabled(false);
        m_View->setColorGrading(
            fl::ColorGrading::Builder().toneMapping(fl::ColorGrading::ToneMapping::LINEAR).build(m_Engine));
        m_Renderer->setClearOptions({.clearColor = {0.0f, 0.0f, 0.0f, 1.0f}, .clear = true});
    }

    void AddLights() {
        // The sky is smooth, so few samples are enough. They make no difference to a frame's cost.
        Facet::Image topFirst = m_Source.Sky;
        topFirst.FlipVertically();
        const auto [sky, reflections] = m_Owner->MakeEnvironment(topFirst, {.sampleCount = 32});
        m_Scene->setIndirectLight(fl::IndirectLight::Builder()
                                      .reflections(reflections)
                                      .irradiance(3, GetIrradiance(m_Source.Sky).data())
                                      .intensity(1.0f)
                                      .build(m_Engine));
        if (m_Source.ShowsSky)
            m_Scene->setSkybox(fl::Skybox::Builder().environment(sky).build(m_Engine));
        if (m_Source.Sun.Intensity > 0.0f)
            fl::LightManager::Builder(fl::LightManager::Type::DIRECTIONAL)
                .direction(ToFilament(m_Source.Sun.Direction))
                .color(ToFilament(m_Source.Sun.Color))
                .intensity(m_Source.Sun.Intensity)
                .build(m_Engine, AddEntity());
        for (const Facet::PointLight& light : m_Source.Lights)
            fl::LightManager::Builder(fl::LightManager::Type::POINT)
                .position(ToFilament(light.Position))
                .color(ToFilament(light.Color))
                .intensityCandela(light.Intensity)
                .falloff(*light.Range)
                .build(m_Engine, AddEntity());
    }

    std::vector<fl::MaterialInstance*> MakeMaterials(const std::string& package) {
        using Format = fl::Texture::InternalFormat;
        fl::Material* const material = fl::Material::Builder().package(package.data(), package.size()).build(m_Engine);
        std::vector<std::pair<const char*, fl::Texture*>> maps;
        if (m_Source.Maps)
            maps = {{"colorMap", m_Owner->MakeTexture((*m_Source.Maps)[0], Format::SRGB8_A8)},
                    {"finishMap", m_Owner->MakeTexture((*m_Source.Maps)[1], Format::RGBA8)},
                    {"normalMap", m_Owner->MakeTexture((*m_Source.Maps)[2], Format::RGBA8)}};
        const fl::TextureSampler sampler(fl::TextureSampler::MinFilter::LINEAR_MIPMAP_LINEAR,
                                         fl::TextureSampler::MagFilter::LINEAR, fl::TextureSampler::WrapMode::REPEAT);
        std::vector<fl::MaterialInstance*> instances;
        for (const Facet::SurfaceFactors& factors : m_Source.Materials) {
            fl::MaterialInstance* const instance = instances.emplace_back(material->createInstance());
            instance->setParameter("baseColor", fl::math::float4(ToFilament(factors.BaseColor), 1.0f));
            instance->setParameter("metallic", factors.Metallic);
            instance->setParameter("roughness", factors.Roughness);
            for (const auto& [name, texture] : maps)
                instance->setParameter(name, texture, sampler);
        }
        return instances;
    }

    void AddObjects(const std::vector<fl::MaterialInstance*>& materials) {
        std::vector<Geometry> meshes;
        meshes.reserve(m_Source.Meshes.size());
        for (const Facet::MeshData& mesh : m_Source.Meshes)
            meshes.push_back(Upload(m_Engine, mesh, m_Source.Maps.has_value()));
        for (const LitObject& object : m_Source.Objects) {
            const Geometry& mesh = meshes[object.Mesh];
            const utils::Entity entity = AddEntity();
            fl::RenderableManager::Builder(1)
                .geometry(0, fl::RenderableManager::PrimitiveType::TRIANGLES, mesh.Vertices, mesh.Indices)
                .material(0, materials[object.Material])
                .boundingBox(mesh.Bounds)
                .receiveShadows(false)
                .build(m_Engine, entity);
            m_Transforms.push_back(m_Engine.getTransformManager().getInstance(entity));
            // Its command buffer is too small for thousands of objects at once.
            if (m_Transforms.size() % 1000 == 0)
                m_Engine.flushAndWait();
        }
    }

    utils::Entity AddEntity() {
        const utils::Entity entity = utils::EntityManager::get().create();
        m_Scene->addEntity(entity);
        return entity;
    }

    /// Filament makes its OpenGL calls on another thread, so a frame is submitted only once that has caught up.
    void Draw(Facet::Image* picture) {
        fl::TransformManager& transforms = m_Engine.getTransformManager();
        for (std::size_t index = 0; index < m_Source.RestPoses.size(); ++index)
            transforms.setTransform(m_Transforms[index],
                                    reinterpret_cast<const fl::math::mat4f&>(m_Source.Objects[index].Transform));
        m_Renderer->beginFrame(m_SwapChain); // Its advice to skip a frame is not taken.
        // The objects' uniforms fill most of its command buffer, and would overwrite commands that are still waiting.
        if (m_Source.Objects.size() > 4000)
            m_Engine.flushAndWait();
        m_Renderer->render(m_View);
        if (picture)
            m_Renderer->readPixels(
                0, 0, ScreenSize.x, ScreenSize.y,
                {picture->Pixels.data(), picture->Pixels.size(), fl::Texture::Format::RGBA, fl::Texture::Type::UBYTE});
        m_Renderer->endFrame();
        m_Engine.flushAndWait();
    }

    Facet::Scope<FilamentEngine> m_Owner;
    fl::Engine& m_Engine;
    const LitScene& m_Source;
    fl::SwapChain* m_SwapChain;
    fl::Renderer* m_Renderer;
    fl::Scene* m_Scene;
    fl::View* m_View;
    std::vector<fl::TransformManager::Instance> m_Transforms;
};

Facet::Result<Facet::Scope<Contender>> Start(const Scene& base) {
    const auto& scene = static_cast<const LitScene&>(base);
    if (scene.Objects.size() > 12'000)
        return Facet::Error{"it crashes with more than about 12,000 objects"};
    const auto package = Facet::ReadFile(
        std::filesystem::path(FACET_FILAMENT_MATERIALS) / (scene.Maps ? "Mapped.filamat" : "Plain.filamat"), 1 << 26);
    auto engine = package ? FilamentEngine::TryCreate() : package.GetError();
    if (!engine)
        return engine.GetError();
    return std::make_unique<LitFilament>(*std::move(engine), scene, *package);
}

const struct Registration {
    Registration() { GetEntrants<LitScene>().push_back({"filament", Start}); }
} Entry;

} // namespace
} // namespace Bench
