#pragma once

#include "Conformance/Fixture.h"
#include "Stress/Dice.h"

namespace Facet::Testing {

/// All that a game could tell of one call.
struct CallOutcome {
    std::string Call;
    std::vector<std::string> Messages{};
    std::vector<Image> ReadBack{};
};

/// Makes seeded calls, valid or not, on frames, textures and framebuffers. A subclass offers more calls. None may
/// depend on what was read back, so that a seed gives every backend the same sequence.
class RandomCalls {
public:
    RandomCalls(Renderer& renderer, const Dice& dice);
    RandomCalls(const RandomCalls&) = delete;
    RandomCalls& operator=(const RandomCalls&) = delete;
    virtual ~RandomCalls() = default;

    std::vector<CallOutcome> Play(int count, CapturedLog& log);

    /// The screen's usual width and height.
    static constexpr int Extent = 24;

protected:
    /// A call of twice the weight is made twice as often.
    void Offer(const std::string& name, int weight, const std::function<void()>& call);
    void MakeOneCall();

    /// Keeps what was read back, to be compared between backends.
    void Note(Image image);
    void Note(ByteView floats);

    Ref<Framebuffer> AnyTarget() { return m_Dice.OneIn(3) ? m_Targets.Any() : nullptr; }
    Rect AnyRect();
    Color AnyColor();
    Sampler AnySampler();
    Camera AnyCamera();
    Image AnyImage();

    Renderer& m_Renderer;
    Dice m_Dice;
    Pool<Ref<Texture>> m_Textures{m_Dice, 8};
    Pool<Ref<Framebuffer>> m_Targets{m_Dice, 4};

private:
    void OfferFrameCalls();
    void OfferTextureCalls();
    void MakeTexture();
    void MakeFramebuffer();
    TextureRegion AnyRegion(const Texture& texture);
    std::vector<std::byte> MakePixels(PixelFormat format, glm::ivec3 size);

    std::vector<std::pair<std::string, std::function<void()>>> m_Calls;
    CallOutcome m_Outcome;
};

/// Plays each sequence on the test's backend and on another, and expects the same of both.
class RandomCallTest : public ConformanceTest {
protected:
    template <class Calls>
    void ExpectAgreement(int seeds, int calls) {
        ExpectAgreement(seeds, calls, [](Renderer& renderer, const Dice& dice) -> Scope<RandomCalls> {
            return std::make_unique<Calls>(renderer, dice);
        });
    }

private:
    using MakeCalls = Scope<RandomCalls> (*)(Renderer&, const Dice&);

    void ExpectAgreement(int seeds, int calls, MakeCalls make);
    std::vector<CallOutcome> Play(const Backend& backend, const Dice& dice, int calls, MakeCalls make);
};

} // namespace Facet::Testing
