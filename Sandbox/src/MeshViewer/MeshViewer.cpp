#include "MeshViewer/MeshViewer.h"

#include "Meshes.h"

#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Geometry/Bounds.h>

#include <imgui.h>

#include <algorithm>
#include <map>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr auto BaseColor = static_cast<std::size_t>(SurfaceMap::BaseColor);

Result<Model> LoadModel(const Options& options) {
    const std::filesystem::path& file = options.Mesh.File;
    Result<Model> model = file.empty() ? MeshViewer::ToModel(*LoadMeshData(options.Mesh)) : TryLoadModel(file);
    if (!model)
        return model;
    for (const std::string& warning : model->Warnings)
        Log::Warning(ToUtf8(file.filename()) + ": " + warning);
    if (options.Textures.empty())
        return model;

    Result<Image> picture = TryLoadImage(options.Textures.front());
    if (!picture)
        return picture.GetError();
    model->Images = {{.Picture = std::move(*picture)}};
    for (ModelMaterial& material : model->Materials)
        material = {.Maps = {ModelMap{}}};
    return model;
}

/// From above and to the left, so that the sphere round the vertices just fits.
OrbitController Frame(std::span<const glm::vec3> positions) {
    OrbitController orbit{.AzimuthDegrees = -35.0f, .PolarDegrees = 65.0f, .FovDegrees = 35.0f};
    orbit.Target = Bounds::Of(positions).GetCenter();
    double radius = 0.0;
    for (const glm::vec3& position : positions)
        radius = std::max(radius, glm::distance(glm::dvec3(position), glm::dvec3(orbit.Target)));
    orbit.Radius = 1.08f * (radius > 0.0 ? float(radius) : 1.0f) / std::sin(glm::radians(orbit.FovDegrees / 2.0f));
    return orbit;
}

/// With the four attributes that the shader reads.
Mesh Upload(Renderer& renderer, const MeshData& data, const MapPlacement& placement) {
    MeshData shown{.Positions = data.Positions,
                   .Normals = data.Normals,
                   .TexCoords = placement.UsesSecondTexCoords ? data.SecondTexCoords : data.TexCoords,
                   .Colors = data.Colors,
                   .Indices = data.Indices,
                   .Element = data.Element};
    shown.Normals.resize(data.Positions.size(), {0.0f, 0.0f, 1.0f});
    shown.TexCoords.resize(data.Positions.size(), glm::vec2(0.0f));
    shown.Colors.resize(data.Positions.size(), glm::vec4(1.0f));
    for (glm::vec2& texCoord : shown.TexCoords)
        texCoord = placement.Transform * glm::vec3(texCoord, 1.0f);
    return CreateMesh(renderer, shown);
}

Material MakeSurface(const Ref<Shader>& shader, const ModelMaterial& source, bool hasNormals) {
    const SurfaceFactors& factors = source.Factors;
    const bool blends = factors.Alpha == AlphaMode::Blend;
    Material material(shader, {.Blend = blends ? BlendMode::Alpha : BlendMode::Opaque,
                               .Depth = {.Write = !blends || factors.BaseColor.a == 1.0f}});
    material.Set("u_Color", factors.BaseColor);
    const bool glowIsMapped = source.Maps[static_cast<std::size_t>(SurfaceMap::Emissive)].has_value();
    material.Set("u_Glow", glowIsMapped ? glm::vec3(0.0f) : factors.Emissive);
    material.Set("u_Lit", hasNormals && !factors.Unlit);
    material.Set("u_Cutoff", factors.Alpha == AlphaMode::Mask ? factors.AlphaCutoff : blends ? 0.02f : 0.0f);
    material.Set("u_Blends", blends);
    return material;
}

} // namespace

Result<Scope<Scene>> MeshViewer::Open(Renderer& renderer, const Options& options) {
    const Result<Model> model = LoadModel(options);
    const Result<Inspection> inspection = model ? Inspection::Load(options.Mesh) : model.GetError();
    if (!inspection)
        return inspection.GetError();
    return std::make_unique<MeshViewer>(renderer, *model, *inspection, Frame(inspection->Mesh.GetMesh().Positions));
}

Model MeshViewer::ToModel(MeshData mesh) {
    return {.Nodes = {{.Mesh = 0}}, .Meshes = {{.Parts = {{std::move(mesh)}}}}, .Materials = {{}}};
}

MeshViewer::MeshViewer(Renderer& renderer, const Model& model, const Inspection& inspection,
                       const OrbitController& orbit, float subjectAspect)
    : Demo(renderer, orbit, subjectAspect), m_Marks(renderer, inspection), m_Report(inspection.GetReport()) {
    AddParameter("marks", m_MarkWidth, 0.0f, 8.0f);
    const Ref<Shader> shader = renderer.LoadShader("MeshViewer.glsl");
    const Ref<Texture> white = renderer.CreateTexture({}, glm::u8vec4(255));
    std::vector<Ref<Texture>> pictures(model.Images.size());
    std::map<const ModelPart*, std::size_t> known;
    for (const auto& [part, transform] : PlaceParts(model)) {
        const auto [place, isNew] = known.try_emplace(part, m_Parts.size());
        if (isNew) {
            const ModelMaterial& material = model.Materials[part->Material];
            const std::optional<ModelMap>& map = material.Maps[BaseColor];
            if (map && !pictures[map->Image])
                pictures[map->Image] =
                    renderer.CreateTextureFromImage(model.Images[map->Image].Picture, {.SRGB = true});
            const MapPlacement placement = map ? map->Placement : MapPlacement{};
            m_Parts.push_back({Upload(renderer, part->Data, placement),
                               MakeSurface(shader, material, !part->Data.Normals.empty()),
                               {}});
            m_Parts.back().Surface.Set("u_Picture", map ? pictures[map->Image] : white, placement.Sampling);
        }
        m_Parts[place->second].Places.push_back(transform);
    }
    std::ranges::stable_partition(m_Parts,
                                  [](const Part& part) { return part.Surface.GetState().Blend == BlendMode::Opaque; });
}

void MeshViewer::OnRender(Renderer& renderer) {
    Pass pass = BeginScene(renderer);
    for (const Part& part : m_Parts) {
        for (const glm::mat4& place : part.Places)
            pass.Draw(part.Surface, part.Geometry, place);
    }
    m_Marks.Draw(pass, renderer.GetDefaultTarget()->GetSize(), m_MarkWidth * GetWindow().GetScale());
}

void MeshViewer::ShowControls() {
    Demo::ShowControls();
    Marks::ShowKey();
    ImGui::Separator();
    ImGui::TextUnformatted(m_Report.c_str());
}

} // namespace Sandbox
