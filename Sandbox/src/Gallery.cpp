#include "Gallery.h"

#include "Demos/Catalogue.h"
#include "Viewer/Widgets.h"

#include <Facet/ImGui/ImGuiLayer.h>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr float Margin = 14.0f;
constexpr float MenuWidth = 208.0f;
constexpr float ControlsWidth = 264.0f;
constexpr ImGuiWindowFlags PanelFlags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                        ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                                        ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav;

ImVec4 Accent(float alpha = 1.0f) {
    return {0.45f, 0.62f, 1.0f, alpha};
}

void SetStyle() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 8.0f;
    style.FrameRounding = style.GrabRounding = 4.0f;
    style.WindowPadding = {Margin, Margin};
    style.ItemSpacing = {8.0f, 7.0f};
    style.Colors[ImGuiCol_WindowBg] = {0.045f, 0.05f, 0.08f, 0.88f};
    style.Colors[ImGuiCol_Border] = style.Colors[ImGuiCol_Separator] = Accent(0.18f);
    style.Colors[ImGuiCol_TextDisabled] = {0.58f, 0.62f, 0.72f, 1.0f};
    style.Colors[ImGuiCol_FrameBg] = style.Colors[ImGuiCol_HeaderHovered] = Accent(0.14f);
    style.Colors[ImGuiCol_Header] = style.Colors[ImGuiCol_FrameBgHovered] = Accent(0.32f);
    style.Colors[ImGuiCol_Button] = Accent(0.22f);
    style.Colors[ImGuiCol_PopupBg] = {0.06f, 0.07f, 0.11f, 0.98f};
    style.Colors[ImGuiCol_PlotHistogram] = style.Colors[ImGuiCol_ButtonHovered] = Accent(0.5f);
    style.Colors[ImGuiCol_HeaderActive] = style.Colors[ImGuiCol_SliderGrab] = Accent(0.5f);
}

void ShowNote(const char* text) {
    ImGui::PushTextWrapPos();
    ImGui::TextDisabled("%s", text);
    ImGui::PopTextWrapPos();
}

void BeginPanel(const char* name, float left, float width) {
    ImGui::SetNextWindowPos({left, Margin});
    ImGui::SetNextWindowSizeConstraints({width, 0.0f}, {width, ImGui::GetIO().DisplaySize.y - 2.0f * Margin});
    ImGui::Begin(name, nullptr, PanelFlags);
}

std::optional<std::size_t> FindDemoIndex(const Options& options) {
    if (options.HasFiles())
        return {};
    const DemoInfo* const demo = FindDemo(options.Demo);
    return demo ? demo - GetDemos().data() : 0;
}

std::string GetTitle(const Options& options) {
    if (options.ShowsMesh())
        return options.Mesh.GetTitle();
    const std::optional<std::size_t> demo = FindDemoIndex(options);
    if (demo)
        return GetDemos()[*demo].Title;
    const std::filesystem::path& file = options.Shaders.back();
    return ToUtf8((file.has_filename() ? file : file.parent_path()).filename());
}

} // namespace

void Gallery::Push(Application& app, Scene& scene, const Options& options) {
    app.PushOverlay<Gallery>(scene, options);
    app.PushOverlay<ImGuiLayer>(ImGuiOptions{.Configure = SetStyle});
    app.GetWindow().SetTitle(GetTitle(options) + " - Facet");
}

Gallery::Gallery(Scene& scene, Options options)
    : m_Scene(&scene), m_Options(std::move(options)), m_Demo(FindDemoIndex(m_Options)), m_Title(GetTitle(m_Options)) {
    // These were meant for the first scene.
    m_Options.Assignments.clear();
    m_Options.Channels.clear();
    m_Options.Orbit.reset();
    m_Options.Target.reset();
}

void Gallery::Show(Options options) {
    Result<Scope<Scene>> scene = Scene::Create(GetRenderer(), options);
    m_OpenError = scene.GetError().Message;
    if (!scene) {
        Log::Error(m_OpenError);
        return;
    }
    GetApplication().PopLayer(*std::exchange(m_Scene, scene->get()));
    GetApplication().PushLayer(std::move(*scene));
    m_Options = std::move(options);
    m_Demo = FindDemoIndex(m_Options);
    m_Title = GetTitle(m_Options);
    GetWindow().SetTitle(m_Title + " - Facet");
}

void Gallery::ShowDemo(std::size_t index) {
    Options options = m_Options;
    options.Demo = GetDemos()[index % GetDemos().size()].Name;
    options.Shaders.clear();
    options.Mesh = {};
    Show(std::move(options));
}

void Gallery::Open(const std::vector<std::filesystem::path>& files) {
    Options options = m_Options;
    if (m_Scene->IsLit() && files.size() == 1 && IsEnvironmentFile(files.front())) {
        const Result<> lit = m_Scene->SetLighting({.Environment = files.front()});
        m_OpenError = lit.GetError().Message;
        if (lit)
            m_Options.Lighting.Environment = files.front();
    } else if (!m_Scene->TakeFiles(files)) {
        options.Open(files);
        Show(std::move(options));
    }
}

bool Gallery::OnEvent(const Event& event) {
    if (const auto* const drop = event.As<FileDropEvent>()) {
        Open(drop->Paths);
    } else if (m_Demo && (event.IsPress(Key::Right) || event.IsPress(Key::Down))) { // A shader file may want them.
        ShowDemo(*m_Demo + 1);
    } else if (m_Demo && (event.IsPress(Key::Left) || event.IsPress(Key::Up))) {
        ShowDemo(*m_Demo + GetDemos().size() - 1);
    } else if (event.IsPress(Key::F1)) {
        m_PanelsVisible = !m_PanelsVisible;
    } else if (event.IsPress(Key::F11)) {
        GetWindow().SetFullscreen(!GetWindow().IsFullscreen());
    } else if (event.IsPress(Key::Escape)) {
        GetApplication().Close();
    } else {
        return false;
    }
    return true;
}

// The application's own step is clamped or fixed, so it would hide slow frames.
void Gallery::OnUpdate(const FrameTime& time) {
    constexpr double SmoothingMilliseconds = 250.0;
    const auto now = std::chrono::steady_clock::now();
    const double passed = std::chrono::duration<double, std::milli>(now - std::exchange(m_LastFrame, now)).count();
    if (time.Frame > 0)
        m_FrameMilliseconds = std::lerp(passed, m_FrameMilliseconds, std::exp(-passed / SmoothingMilliseconds));
}

void Gallery::OnGui() {
    if (m_PanelsVisible) {
        BeginPanel("Menu", Margin, MenuWidth);
        const Scene* const before = m_Scene;
        ShowMenu();
        // A narrow window has room for one column.
        if (HasTwoPanels()) {
            ImGui::End();
            BeginPanel("Controls", static_cast<float>(GetWindow().GetSize().x) - Margin - ControlsWidth, ControlsWidth);
        }
        if (m_Scene == before) // A new scene is attached once this round of callbacks is over.
            ShowControls();
        ShowStatistics();
        ImGui::End();
    }
    ShowErrors();
}

bool Gallery::HasTwoPanels() const {
    return GetWindow().GetSize().x >= 3.0f * ControlsWidth;
}

void Gallery::ShowMenu() {
    ImGui::TextColored(Accent(), "FACET");
    if (BeginSection("Demos", m_Demo && HasTwoPanels())) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8.0f, 5.0f});
        for (std::size_t index = 0; index < GetDemos().size(); ++index) {
            if (ImGui::Selectable(GetDemos()[index].Title, m_Demo == index))
                ShowDemo(index);
        }
        ImGui::PopStyleVar();
    }
    if (BeginSection("Help", false))
        ShowNote("Drag    turn\nWheel   zoom\nArrows  next demo\nSpace   pause a shader\nF1      hide the panels\n"
                 "F11     fullscreen\n\n"
                 "Drop a model, a mesh or an environment here, or a shader to watch as you edit.");
}

void Gallery::ShowControls() {
    ShowNote(m_Demo ? GetDemos()[*m_Demo].Description : m_Title.c_str());
    if (bool asModel = m_Options.ShowsModel();
        m_Options.ShowsMesh() && ImGui::Checkbox("Light it as a model", &asModel)) {
        Options options = m_Options;
        options.AsModel = asModel;
        Show(std::move(options));
        return;
    }
    ImGui::PushItemWidth(ImGui::GetWindowWidth() / 2.0f);
    m_Scene->ShowControls();
    ImGui::PopItemWidth();
}

void Gallery::ShowStatistics() const {
    if (!BeginSection("Statistics", m_Demo.has_value()))
        return;
    const FrameStatistics& statistics = GetRenderer().GetStatistics();
    ImGui::TextColored(Accent(), "%s", GetRenderer().GetDevice().Backend.c_str());
    ShowNote(GetRenderer().GetDevice().Name.c_str());
    ImGui::Text("Frame      %9.1f ms", m_FrameMilliseconds);
    ImGui::Text("GPU        %9.1f ms", statistics.GpuMilliseconds);
    for (const GpuTiming& timing : statistics.Timers)
        ImGui::TextDisabled("  %-9s%9.1f ms", timing.Name.c_str(), timing.Milliseconds);
    ImGui::Text("Draws      %12u", statistics.Draws);
    ImGui::Text("Draw calls %12u", statistics.DrawCalls);
    ImGui::Text("Vertices   %12llu", static_cast<unsigned long long>(statistics.Vertices));
    ImGui::Text("Passes     %12u", statistics.Passes);
}

void Gallery::ShowErrors() const {
    const std::string_view errors = m_OpenError.empty() ? m_Scene->GetErrors() : m_OpenError;
    if (errors.empty())
        return;

    const glm::vec2 size = GetWindow().GetSize();
    const bool isBetween = m_PanelsVisible && HasTwoPanels();
    const float left = isBetween && m_Demo ? MenuWidth + 2.0f * Margin : Margin;
    const float width = size.x - left - (isBetween ? ControlsWidth + 2.0f * Margin : Margin);
    ImGui::SetNextWindowPos({left, size.y - Margin}, ImGuiCond_Always, {0.0f, 1.0f});
    ImGui::SetNextWindowSizeConstraints({width, 0.0f}, {width, size.y / 2.0f});
    ImGui::Begin("Errors", nullptr, PanelFlags & ~ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PushStyleColor(ImGuiCol_Text, ImVec4(1.0f, 0.55f, 0.5f, 1.0f));
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(errors.data(), errors.data() + errors.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    ImGui::End();
}

} // namespace Sandbox
