#pragma once

#include <Facet/Assets/Image.h>
#include <Facet/Core/Ref.h>

#include <functional>
#include <string>
#include <vector>

namespace Bench {

inline constexpr glm::ivec2 ScreenSize{1280, 720};

/// What is drawn, as plain data that every contender reads.
class Scene {
public:
    virtual ~Scene() = default;

    /// Moves everything to where it is in that frame.
    virtual void Update(int frame) = 0;

    /// How far the contenders' pictures may be apart: a share of the covered pixels may pass the difference.
    struct Tolerance {
        float Difference = 2.5f / 255.0f; ///< What rounding explains.
        double ShareOfPixels = 0.001;     ///< Edges and equal depths may fall either way.
        int Block = 1;                    ///< Squares of this side count as one pixel, of their mean colour.
    };
    virtual Tolerance GetTolerance() const { return {}; }
};

/// One way of drawing one scene, over black.
class Contender {
public:
    Contender() = default;
    Contender(const Contender&) = delete;
    Contender& operator=(const Contender&) = delete;
    virtual ~Contender() = default;

    virtual std::string GetDevice() const = 0;
    /// Called around each of its turns, outside the timer. It is made, and destroyed, in a turn.
    virtual void Enter() {}
    virtual void Leave() {}
    /// Clears, and submits the whole scene with one call an object.
    virtual void DrawFrame() = 0;
    /// Waits until the GPU is done.
    virtual void Finish() = 0;
    /// The last frame, as RGBA8.
    virtual Facet::Image ReadPicture() = 0;
};

/// A contender that has yet to be started.
struct Entrant {
    std::string Name;
    /// Takes the type of scene that it was entered for. An error says why it cannot run here.
    std::function<Facet::Result<Facet::Scope<Contender>>(const Scene&)> Start;
    bool HasFrameMode = true;  ///< False if it draws nothing.
    bool HasSubmitMode = true; ///< False if its driver cannot be made to discard its work.
};

/// Those that draw a type of scene, and so take part in each workload that uses it.
template <class SceneType>
std::vector<Entrant>& GetEntrants() {
    static std::vector<Entrant> entrants;
    return entrants;
}

} // namespace Bench
