#pragma once

#include <Facet/App/Input.h>
#include <Facet/App/Layer.h>
#include <Facet/App/Window.h>
#include <Facet/Platform/Backends.h>
#include <Facet/Renderer/Renderer.h>

#include <concepts>

namespace Facet {

/// How an Application starts.
struct ApplicationOptions {
    std::string Title = "Facet";
    /// One, or several in order of preference.
    BackendList Backend = OpenGLBackend();
    glm::ivec2 Size{1280, 720}; ///< In points; headless, a point is a pixel.
    bool SizeInPixels = false;  ///< Opens the window at that many pixels, whatever the monitor's scale.
    bool Headless = false;      ///< Opens no window and needs no display.
    bool Fullscreen = false;
    bool Resizable = true;
    bool VSync = true;
    int Samples = 1;

    /// Seconds that each frame advances the clock by, in place of the time that really passed.
    std::optional<double> FixedStep{};
    /// The most real time that one frame may cover, so that a stall does not throw the game forward.
    double MaxStep = 0.1;
    double StartTime = 0.0; ///< The clock of the first frame.
    /// Ends the application after that many frames.
    std::optional<std::uint64_t> FrameLimit{};

    // As in RendererOptions.
    bool Validation = false;
    bool HotReload = !IsDistBuild;
    std::filesystem::path AssetRoot{};
    std::optional<std::filesystem::path> CacheFolder{};

    /// Makes a window of the game's own kind, for each backend that is tried.
    std::function<Result<Scope<Window>>(const WindowDesc&)> MakeWindow{};
};

/// A window, a renderer, a stack of layers and the loop that drives them. For the main thread.
class Application {
public:
    /// If no backend can start, logs why and exits the program with status 1.
    explicit Application(const ApplicationOptions& options = {});
    /// The error says why each backend could not start.
    static Result<Scope<Application>> TryCreate(const ApplicationOptions& options = {});

    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;
    /// Detaches the layers from the top down.
    ~Application();

    /// Runs frames until the application ends. Returns the status for `main`: 1 if the renderer failed, else Close's.
    int Run();
    /// One turn of Run's loop: events and a frame, or a short wait while the window is empty. False once it has ended.
    bool Step();
    /// Ends the application once the current frame is done.
    void Close(int status = 0);

    // Inside a callback, a push or a pop takes effect when the round of callbacks is over, though a popped layer hears
    // nothing more but OnDetach. Outside, it takes effect at once.

    /// Adds a layer above the other layers, and below the overlays. The reference is valid until it is popped.
    template <std::derived_from<Layer> T, class... Arguments>
    T& PushLayer(Arguments&&... arguments) {
        return static_cast<T&>(PushLayer(std::make_unique<T>(std::forward<Arguments>(arguments)...)));
    }
    /// Adds a layer at the very top. Input that an overlay handles stays out of Input too.
    template <std::derived_from<Layer> T, class... Arguments>
    T& PushOverlay(Arguments&&... arguments) {
        return static_cast<T&>(PushOverlay(std::make_unique<T>(std::forward<Arguments>(arguments)...)));
    }
    /// As above, for a layer that has been made already.
    Layer& PushLayer(Scope<Layer> layer);
    Layer& PushOverlay(Scope<Layer> layer);
    /// Detaches and destroys a layer or an overlay. Asking twice does no harm.
    void PopLayer(const Layer& layer);

    /// Calls a callback of each layer that has had an update, from the bottom up, as ImGuiLayer does with OnGui.
    void CallLayers(void (Layer::*callback)());

    /// These three live as long as the application.
    Renderer& GetRenderer() const;
    Window& GetWindow() const;
    const Input& GetInput() const;
    /// The clock of the current frame, or else of the last.
    const FrameTime& GetTime() const;

private:
    struct State;

    explicit Application(Result<Scope<State>> state);
    static Result<Scope<State>> Start(const ApplicationOptions& options);

    Layer& Push(Scope<Layer> layer, bool overlay);
    void Dispatch(const Event& event);
    void RunFrame();

    Scope<State> m_State;
};

} // namespace Facet
