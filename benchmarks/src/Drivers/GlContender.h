#pragma once

#include "Drivers/GlContext.h"
#include "Harness/Contender.h"

#include <glad/gl.h>

namespace Bench {

/// Runs a `Painter` of raw OpenGL on a context of its own, so that the state which it sets at first stays set.
template <class SceneType, class Painter>
class GlContender final : public Contender {
public:
    GlContender(Facet::Scope<GlContext> context, const SceneType& scene)
        : m_Context(std::move(context)), m_Scene(scene), m_Painter(scene) {}

    std::string GetDevice() const override { return m_Context->GetDevice(); }
    void Finish() override { glFinish(); }
    Facet::Image ReadPicture() override { return m_Context->ReadPicture(); }

    void DrawFrame() override {
        m_Context->MakeCurrent();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        m_Painter.Draw(m_Scene);
        glFlush();
    }

private:
    Facet::Scope<GlContext> m_Context;
    const SceneType& m_Scene;
    Painter m_Painter;
};

/// Define one at namespace scope to enter a painter, which is made from the scene and has `Draw(scene)`.
template <class SceneType, class Painter, GlProfile Profile = GlProfile::Core>
struct GlRegistration {
    explicit GlRegistration(const char* name) { GetEntrants<SceneType>().push_back({name, Start}); }

    static Facet::Result<Facet::Scope<Contender>> Start(const Scene& scene) {
        auto context = GlContext::TryCreate(ScreenSize, Profile);
        if (!context)
            return context.GetError();
        return std::make_unique<GlContender<SceneType, Painter>>(std::move(*context),
                                                                 static_cast<const SceneType&>(scene));
    }
};

} // namespace Bench
