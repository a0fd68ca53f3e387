#include "Demos/LitDemo.h"
#include "Viewer/Widgets.h"

#include <Facet/Core/LetterCase.h>

#include <imgui.h>

#include <algorithm>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr int Columns = 7;

/// From the top: two metals and two dielectrics.
const std::array<SurfaceFactors, 4> Rows{{
    {.BaseColor = {1.0f, 0.74f, 0.32f, 1.0f}, .Metallic = 1.0f},
    {.BaseColor = {0.85f, 0.86f, 0.88f, 1.0f}, .Metallic = 1.0f},
    {.BaseColor = {0.62f, 0.025f, 0.02f, 1.0f}},
    {.BaseColor = {0.01f, 0.06f, 0.22f, 1.0f}},
}};

struct Slot {
    const char* Name;
    const char* Hint; ///< In the name of a dropped file.
    SurfaceMap Map;
};

constexpr std::array<Slot, 4> Slots{{{"albedo", "", SurfaceMap::BaseColor},
                                     {"normal", "nor", SurfaceMap::Normal},
                                     {"metalness", "metal", SurfaceMap::Metallic},
                                     {"roughness", "rough", SurfaceMap::Roughness}}};

/// The hint that comes last, as `metal_plate_rough.png` is a roughness map and `metal_plate_color.png` an albedo.
const Slot& GuessSlot(const std::filesystem::path& file) {
    const std::string name = ToLowerCase(ToUtf8(file.stem()));
    const auto findLast = [&](const Slot& slot) {
        return *slot.Hint ? name.rfind(slot.Hint) + 1
                          : std::max({name.rfind("col") + 1, name.rfind("diff") + 1, name.rfind("albedo") + 1});
    };
    return *std::ranges::max_element(Slots, {}, findLast);
}

class Spheres final : public LitDemo {
public:
    explicit Spheres(Renderer& renderer)
        : LitDemo(renderer,
                  {.Target = {0.0f, 2.2f, 0.0f},
                   .AzimuthDegrees = -12.0f,
                   .PolarDegrees = 85.0f,
                   .Radius = 12.5f,
                   .FovDegrees = 30.0f},
                  1.6f) {
        AddParameter("light", m_Light, 0.0f, 8.0f);
        AddParameter("light-angle", m_LightDegrees, -180.0f, 180.0f);
        Desc.Shadows.Cascades = 1;
        Desc.Shadows.Resolution = 2048;
        Desc.Shadows.Distance = 20.0f;
        MakeMaterials();
    }

    void OnRender(Renderer& /*renderer*/) override {
        const float angle = glm::radians(m_LightDegrees);
        Scene3D scene = BeginLitScene();
        scene.AddLight(DirectionalLight{{-std::sin(angle), -0.8f, -std::cos(angle)}, {1.0f, 0.92f, 0.8f}, m_Light});
        // Each row stands on a step.
        glm::vec3 step(0.0f, 3.3f, -1.8f);
        for (auto material = m_Materials.begin(); material != m_Materials.end(); step += glm::vec3(0, -1.0f, 1.2f)) {
            scene.Draw(m_Cube, m_Slate, At({0.0f, 0.5f * step.y, step.z}, {8.4f, step.y, 1.2f}));
            for (int column = -Columns / 2; column <= Columns / 2; ++column)
                scene.Draw(m_Sphere, *material++, At(step + glm::vec3(1.15f * static_cast<float>(column), 0.5f, 0.0f)));
        }
    }

    void ShowControls() override {
        LitDemo::ShowControls();
        for (const Slot& slot : Slots) {
            ImGui::PushID(slot.Name);
            ShowLabel(slot.Name);
            if (m_Maps.GetMap(slot.Map)) {
                if (ImGui::Button("Remove"))
                    SetMap(slot, nullptr);
            } else if (const std::optional<std::string> path = AskForPath("##path", "a path, or drop a picture")) {
                const Result<> loaded = Load(slot, PathFromUtf8(*path));
                m_Error = loaded.GetError().Message;
            }
            ImGui::PopID();
        }
    }

    bool TakeFiles(const std::vector<std::filesystem::path>& files) override {
        bool tookAny = false;
        for (const std::filesystem::path& file : files)
            tookAny |= static_cast<bool>(Load(GuessSlot(file), file));
        return tookAny;
    }

    std::string_view GetErrors() const override { return m_Error; }

private:
    Result<> Load(const Slot& slot, const std::filesystem::path& file) {
        std::error_code ignored;
        const Result<Ref<Texture>> texture = GetRenderer().TryLoadTexture(std::filesystem::absolute(file, ignored),
                                                                          {.SRGB = slot.Map == SurfaceMap::BaseColor});
        if (!texture)
            return texture.GetError();
        SetMap(slot, *texture);
        return {};
    }

    void SetMap(const Slot& slot, Ref<Texture> texture) {
        // Twice round the equator keeps a square picture square.
        m_Maps.SetMap(slot.Map, std::move(texture), {.Transform = {2.0f, 0.0f, 0.0f, 1.0f, 0.0f, 0.0f}});
        m_Error.clear();
        MakeMaterials();
    }

    /// Maps take the place of a row's colour and metalness, and a column scales the roughness map.
    void MakeMaterials() {
        m_Materials.clear();
        for (SurfaceFactors factors : Rows) {
            if (m_Maps.GetMap(SurfaceMap::BaseColor))
                factors.BaseColor = glm::vec4(1.0f);
            if (m_Maps.GetMap(SurfaceMap::Metallic))
                factors.Metallic = 1.0f;
            for (int column = 0; column < Columns; ++column) {
                factors.Roughness = static_cast<float>(column) / (Columns - 1);
                m_Materials.emplace_back(m_Maps).SetFactors(factors);
            }
        }
    }

    Mesh3D m_Sphere = Scenes.CreateMesh(MakeUvSphere(0.5f, 64, 32));
    Mesh3D m_Cube = Scenes.CreateMesh(MakeCube());
    Material3D m_Slate{{.BaseColor = {0.07f, 0.065f, 0.06f, 1.0f}, .Roughness = 0.7f}};
    Material3D m_Maps;
    std::vector<Material3D> m_Materials;
    float m_Light = 2.0f;
    float m_LightDegrees = -42.0f;
    std::string m_Error;
};

const DemoEntry SpheresEntry({80, "spheres", "Materials",
                              "Metals and dielectrics from smooth to rough, with your own maps.", Demo::Make<Spheres>});

} // namespace
} // namespace Sandbox
