#include <Facet/ImGui/ImGuiLayer.h>

#include "ImGui/ImGuiInput.h"
#include "ImGui/ImGuiPainter.h"

#include <Facet/App/Application.h>
#include <Facet/Core/Log.h>

#include <algorithm>
#include <cmath>

namespace Facet {
namespace {

/// What ImGui's plain functions need to reach the layer whose context is current.
struct Services {
    ImGuiContext* Context = nullptr;
    Window& Host;
    ImGuiPainter Painter;
    std::string Clipboard{}; ///< ImGui borrows the text.
};

Services* s_Current = nullptr;

class [[nodiscard]] ContextScope {
public:
    explicit ContextScope(Services& services)
        : m_Context(ImGui::GetCurrentContext()), m_Services(std::exchange(s_Current, &services)) {
        ImGui::SetCurrentContext(services.Context);
    }
    ContextScope(const ContextScope&) = delete;
    ContextScope& operator=(const ContextScope&) = delete;
    ~ContextScope() {
        ImGui::SetCurrentContext(m_Context);
        s_Current = m_Services;
    }

private:
    ImGuiContext* m_Context;
    Services* m_Services;
};

void ConnectClipboard() {
    const auto get = [](auto* /*context*/) { return (s_Current->Clipboard = s_Current->Host.GetClipboard()).c_str(); };
    const auto set = [](auto* /*context*/, const char* text) { s_Current->Host.SetClipboard(text); };
#if IMGUI_VERSION_NUM >= 19103
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    ImGui::GetIO().GetClipboardTextFn = get;
    ImGui::GetIO().SetClipboardTextFn = set;
#endif
}

CursorShape ToCursorShape(ImGuiMouseCursor cursor) {
    switch (cursor) {
    case ImGuiMouseCursor_None: return CursorShape::Hidden;
    case ImGuiMouseCursor_TextInput: return CursorShape::Text;
    case ImGuiMouseCursor_Hand: return CursorShape::Hand;
    case ImGuiMouseCursor_ResizeEW: return CursorShape::ResizeHorizontal;
    case ImGuiMouseCursor_ResizeNS: return CursorShape::ResizeVertical;
    default: return CursorShape::Arrow;
    }
}

} // namespace

struct ImGuiLayer::State : Services {
    std::optional<ImGuiInput> Input{};
    float FontScale = 0.0f;
    CursorShape Cursor = CursorShape::Arrow;
};

ImGuiLayer::ImGuiLayer(ImGuiOptions options) : m_Options(std::move(options)) {}

ImGuiLayer::~ImGuiLayer() = default;

ImTextureID ImGuiLayer::GetTextureId(Ref<Texture> texture) {
    if (s_Current)
        return s_Current->Painter.Register(std::move(texture));
    Log::Error("ImGuiLayer::GetTextureId was called outside OnGui");
    return {};
}

void ImGuiLayer::OnAttach() {
    IMGUI_CHECKVERSION();
    m_State = std::make_unique<State>(State{{.Host = GetWindow(), .Painter = ImGuiPainter(GetRenderer())}});
    const ContextScope scope(*m_State);
    m_State->Context = ImGui::CreateContext();
    ImGui::SetCurrentContext(m_State->Context);

    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset | ImGuiBackendFlags_HasMouseCursors;
    m_State->Input.emplace();
    ConnectClipboard();
    if (m_Options.Configure)
        m_Options.Configure();
}

void ImGuiLayer::OnDetach() {
    {
        const ContextScope scope(*m_State);
        ImGui::DestroyContext();
    }
    if (m_State->Cursor != CursorShape::Arrow)
        GetWindow().SetCursorShape(CursorShape::Arrow);
    m_State.reset();
}

bool ImGuiLayer::OnEvent(const Event& event) {
    const ContextScope scope(*m_State);
    return m_State->Input->Take(event, GetWindow());
}

void ImGuiLayer::BuildFonts(float scale) {
    ImGuiIO& io = ImGui::GetIO();
    io.FontDefault = nullptr;
    io.Fonts->Clear();
    if (m_Options.AddFonts)
        m_Options.AddFonts(*io.Fonts, scale);
    if (io.Fonts->Fonts.empty()) {
        constexpr float DefaultFontSize = 13.0f;
        ImFontConfig config;
        config.SizePixels = std::max(std::round(DefaultFontSize * scale), 1.0f);
        config.OversampleH = config.OversampleV = 1;
        config.PixelSnapH = true;
        io.Fonts->AddFontDefault(&config);
    }
    // Glyphs are rasterised in pixels and laid out in points.
    io.FontGlobalScale = 1.0f / scale;
    m_State->Painter.UploadFonts(*io.Fonts);
    m_State->FontScale = scale;
}

void ImGuiLayer::OnRender(Renderer& /*renderer*/) {
    const ContextScope scope(*m_State);
    Window& window = GetWindow();
    if (window.GetScale() != m_State->FontScale)
        BuildFonts(window.GetScale());

    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {window.GetSize().x, window.GetSize().y};
    io.DisplayFramebufferScale = {window.GetScale(), window.GetScale()};
    const float delta = GetApplication().GetTime().Delta;
    io.DeltaTime = delta > 0.0f ? delta : 1.0f / 60.0f; // ImGui refuses zero.
    m_State->Input->Feed();

    ImGui::NewFrame();
    GetApplication().CallLayers(&Layer::OnGui);
    ImGui::Render();
    m_State->Painter.Draw(*ImGui::GetDrawData());

    // Only on a change, so that a game can set the cursor too.
    const CursorShape cursor = ToCursorShape(ImGui::GetMouseCursor());
    if (std::exchange(m_State->Cursor, cursor) != cursor)
        window.SetCursorShape(cursor);
}

} // namespace Facet
