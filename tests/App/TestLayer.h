#pragma once

#include "Support/Heap.h"

#include <Facet/Facet.h>

namespace Facet::Testing {

/// A layer whose callbacks a test fills in.
struct TestLayer final : Layer {
    void OnAttach() override { Call(Attach); }
    void OnDetach() override { Call(Detach); }
    bool OnEvent(const Event& event) override { return Handle && Handle(event); }
    void OnUpdate(const FrameTime& time) override { Call(Update, time); }
    void OnRender(Renderer& renderer) override { Call(Render, renderer); }
    void OnGui() override { Call(Gui); }

    static void Call(const auto& callback, auto&... arguments) {
        if (callback)
            callback(arguments...);
    }

    std::function<void()> Attach, Detach, Gui;
    std::function<bool(const Event&)> Handle;
    std::function<void(const FrameTime&)> Update;
    std::function<void(Renderer&)> Render;
};

inline ApplicationOptions HeadlessOptions(const Backend& backend = NullBackend()) {
    return {.Backend = backend,
            .Size = {200, 100},
            .Headless = true,
            .FixedStep = 1.0 / 60.0,
            .Validation = true,
            .CacheFolder = std::filesystem::path()};
}

/// Posts the events and runs a frame.
inline void Send(Application& app, std::initializer_list<Event> events = {}) {
    for (const Event& event : events)
        app.GetWindow().Post(event);
    app.Step();
}

/// Over frames with input, once the application has seen as many like them.
inline std::size_t CountSteadyAllocations(Application& app) {
    constexpr int Frames = 10;
    std::size_t before = 0;
    for (int frame = 0; frame < 2 * Frames; ++frame) {
        if (frame == Frames)
            before = CountAllocations();
        Send(app, {KeyEvent{Key::W, frame % 2 == 0}, MouseMoveEvent{{150, frame}}});
    }
    return CountAllocations() - before;
}

} // namespace Facet::Testing
