#pragma once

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

} // namespace Facet::Testing
