#pragma once

#include "Harness/Contender.h"

namespace Bench {

/// A rival library, which makes an OpenGL context of its own on the X display. A thread cannot have such a context and
/// one of EGL's current together, so it takes over for its turn and then lets go.
class LibraryContender : public Contender {
public:
    std::string GetDevice() const override { return m_Device; }
    void Finish() override;
    void Enter() final;
    void Leave() final { SetActive(false); }

    /// Lets go of EGL's context. An error if there is no display.
    static Facet::Result<> MakeWay();

protected:
    virtual void SetActive(bool active) = 0;

private:
    std::string m_Device;
};

/// Define one at namespace scope to enter a `Library`, which is made from the scene and may throw.
template <class SceneType, class Library>
struct LibraryRegistration {
    explicit LibraryRegistration(const char* name) { GetEntrants<SceneType>().push_back({name, Start}); }

    static Facet::Result<Facet::Scope<Contender>> Start(const Scene& scene) {
        if (const Facet::Result<> made = LibraryContender::MakeWay(); !made)
            return made.GetError();
        try {
            return std::make_unique<Library>(static_cast<const SceneType&>(scene));
        } catch (const std::exception& error) {
            return Facet::Error{error.what()};
        }
    }
};

} // namespace Bench
