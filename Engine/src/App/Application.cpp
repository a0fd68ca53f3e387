#include <Facet/App/Application.h>

#include "App/FrameClock.h"
#include "App/LayerStack.h"
#include "Core/Format.h"

#include <Facet/Core/Log.h>

#include <cstdlib>

namespace Facet {
namespace {

// Any event ends the wait early. It is bounded so that a loop which steps two applications keeps turning.
constexpr double PausedWaitSeconds = 0.05;

bool IsEmpty(glm::ivec2 size) {
    return size.x <= 0 || size.y <= 0;
}

bool IsRelease(const Event& event) {
    const auto* const key = event.As<KeyEvent>();
    const auto* const button = event.As<MouseButtonEvent>();
    return (key && !key->Down) || (button && !button->Down);
}

FrameInputs Advance(FrameInputs inputs, const FrameTime& time, const Input& input) {
    inputs.Seconds = time.Seconds;
    inputs.Delta = time.Delta;
    inputs.Frame = time.Frame;
    inputs.PixelDensity = input.GetWindow().GetScale();
    inputs.MoveMouse(input.GetMousePixel(), input.IsHeld(MouseButton::Left), input.WasPressed(MouseButton::Left));
    return inputs;
}

Result<Scope<Window>> MakeWindow(const ApplicationOptions& options, WindowKind kind) {
    const WindowDesc desc{.Title = options.Title,
                          .Size = options.Size,
                          .SizeInPixels = options.SizeInPixels,
                          .Fullscreen = options.Fullscreen,
                          .Resizable = options.Resizable,
                          .Kind = kind,
                          .DebugContext = options.Validation};
    if (options.MakeWindow)
        return options.MakeWindow(desc);
    if (options.Headless)
        return CreateHeadlessWindow(options.Size);
    return TryCreateDesktopWindow(desc);
}

/// The error is the backend's bare reason, because the caller's StartFirst will put the backend's name to it.
Result<Ref<Renderer>> MakeRenderer(const Backend& backend, const RendererOptions& options) {
    std::optional<Error> reason;
    const auto create = [&](const RendererOptions& completed) {
        Result<Scope<Renderer>> made = backend.Create(completed);
        if (!made)
            reason = made.GetError();
        return made;
    };
    Result<Ref<Renderer>> renderer = Renderer::TryCreate(Backend{backend.Name, backend.Window, create}, options);
    if (reason)
        return *reason;
    return renderer;
}

} // namespace

struct Application::State {
    Scope<Facet::Window> Window; // First, because the renderer needs it to the last.
    Ref<Facet::Renderer> Renderer;
    Facet::Input Input;
    FrameClock Clock;
    std::optional<std::uint64_t> FrameLimit;
    LayerStack Layers{};
    std::optional<int> ExitStatus{};

    bool HasEnded() const {
        return ExitStatus || Renderer->GetFailure() || (FrameLimit && Clock.GetFrameCount() >= *FrameLimit);
    }
};

Result<Scope<Application::State>> Application::Start(const ApplicationOptions& options) {
    if (IsEmpty(options.Size))
        return MakeError("A window cannot be {}x{}", options.Size.x, options.Size.y);

    Scope<State> state;
    const Result<> started = options.Backend.StartFirst([&](const Backend& backend) -> Result<> {
        Result<Scope<Window>> made = MakeWindow(options, backend.Window);
        if (!made)
            return made.GetError();
        Window& window = **made;
        Result<Ref<Renderer>> renderer = MakeRenderer(backend, {.Output = window.GetSurface(),
                                                                .Size = window.GetPixelSize(),
                                                                .Samples = options.Samples,
                                                                .VSync = options.VSync,
                                                                .Validation = options.Validation,
                                                                .HotReload = options.HotReload,
                                                                .AssetRoot = options.AssetRoot,
                                                                .CacheFolder = options.CacheFolder});
        if (!renderer)
            return renderer.GetError();
        state = std::make_unique<State>(State{.Window = std::move(*made),
                                              .Renderer = std::move(*renderer),
                                              .Input = Input(window),
                                              .Clock = {options.StartTime, options.FixedStep, options.MaxStep},
                                              .FrameLimit = options.FrameLimit});
        return {};
    });
    if (!started)
        return started.GetError();
    return state;
}

Application::Application(const ApplicationOptions& options) : Application(Start(options)) {}

Application::Application(Result<Scope<State>> state) {
    if (!state) {
        Log::Error(state.GetError().Message);
        std::exit(EXIT_FAILURE);
    }
    m_State = std::move(*state);
}

Result<Scope<Application>> Application::TryCreate(const ApplicationOptions& options) {
    Result<Scope<State>> state = Start(options);
    if (!state)
        return state.GetError();
    return Scope<Application>(new Application(std::move(state)));
}

Application::~Application() {
    m_State->Layers.Clear();
}

int Application::Run() {
    while (Step()) {
    }
    return GetRenderer().GetFailure() ? EXIT_FAILURE : m_State->ExitStatus.value_or(EXIT_SUCCESS);
}

bool Application::Step() {
    if (m_State->Layers.IsInCallback()) {
        Log::Error("Application::Run or Step was called from a layer's callback");
        return false;
    }
    if (m_State->HasEnded())
        return false;

    Window& window = GetWindow();
    for (const Event& event : window.TakeEvents(IsEmpty(window.GetPixelSize()) ? PausedWaitSeconds : 0.0))
        Dispatch(event);
    if (IsEmpty(window.GetPixelSize()))
        m_State->Clock.Pause();
    else if (!m_State->HasEnded())
        RunFrame();
    return !m_State->HasEnded();
}

void Application::Dispatch(const Event& event) {
    LayerStack& layers = m_State->Layers;
    bool handled = false;
    layers.RunRound([&] {
        handled = layers.Offer(event, true);
        // Whoever takes a release, the key is up.
        if (!handled || IsRelease(event))
            m_State->Input.Apply(event);
        handled = handled || layers.Offer(event, false);
    });
    if (!handled && event.As<CloseEvent>())
        Close();
}

void Application::RunFrame() {
    Renderer& renderer = GetRenderer();
    m_State->Clock.BeginFrame();
    renderer.Resize(GetWindow().GetPixelSize());
    renderer.SetFrameInputs(Advance(renderer.GetFrameInputs(), GetTime(), GetInput()));
    renderer.BeginFrame();
    m_State->Layers.Update(GetTime());
    m_State->Layers.ForEach([&](Layer& layer) { layer.OnRender(renderer); });
    renderer.EndFrame();
    m_State->Input.EndFrame();
}

void Application::Close(int status) {
    if (m_State->ExitStatus.value_or(EXIT_SUCCESS) == EXIT_SUCCESS) // The first failure stands.
        m_State->ExitStatus = status;
}

Layer& Application::PushLayer(Scope<Layer> layer) {
    return Push(std::move(layer), false);
}

Layer& Application::PushOverlay(Scope<Layer> layer) {
    return Push(std::move(layer), true);
}

Layer& Application::Push(Scope<Layer> layer, bool overlay) {
    if (!layer) {
        Log::Error("A null layer was pushed; an empty one stands in for it");
        layer = std::make_unique<Layer>();
    }
    Layer& pushed = *layer;
    pushed.m_Application = this;
    m_State->Layers.Push(std::move(layer), overlay);
    return pushed;
}

void Application::PopLayer(const Layer& layer) {
    m_State->Layers.Pop(layer);
}

void Application::CallLayers(void (Layer::*callback)()) {
    m_State->Layers.ForEach([&](Layer& layer) { (layer.*callback)(); });
}

Renderer& Application::GetRenderer() const {
    return *m_State->Renderer;
}

Window& Application::GetWindow() const {
    return *m_State->Window;
}

const Input& Application::GetInput() const {
    return m_State->Input;
}

const FrameTime& Application::GetTime() const {
    return m_State->Clock.GetTime();
}

} // namespace Facet
