#pragma once

#include <Facet/App/Event.h>

#include <cstdint>

namespace Facet {

class Application;
class Input;
class Renderer;
class Window;

/// The clock of a frame. It stands still while the application is paused.
struct FrameTime {
    float Delta = 0.0f;      ///< Seconds since the last frame, clamped; zero in the first.
    double Seconds = 0.0;    ///< The start time plus every delta.
    std::uint64_t Frame = 0; ///< From zero.
};

/// A part of a game. Each frame, events go down the stack until one handles them, and then updates and rendering go
/// up. Any callback may push and pop layers, this one too. For the main thread.
class Layer {
public:
    Layer() = default;
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    virtual ~Layer() = default;

    /// Called once each, first and last.
    virtual void OnAttach() {}
    virtual void OnDetach() {}

    /// Returns true to keep the event from the layers below.
    virtual bool OnEvent(const Event& /*event*/) { return false; }
    /// A layer is always updated before it is rendered.
    virtual void OnUpdate(const FrameTime& /*time*/) {}
    /// The place for passes. The frame has begun.
    virtual void OnRender(Renderer& /*renderer*/) {}
    /// The place for ImGui calls. Called only while the stack holds an ImGuiLayer.
    virtual void OnGui() {}

protected:
    // From OnAttach on; a constructor gets what it needs as arguments.
    Application& GetApplication() const;
    Renderer& GetRenderer() const;
    Window& GetWindow() const;
    const Input& GetInput() const;

private:
    friend class Application;

    Application* m_Application = nullptr;
};

} // namespace Facet
