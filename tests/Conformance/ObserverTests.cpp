#include "Conformance/Fixture.h"

namespace Facet::Testing {
namespace {

struct Observer final : TextureObserver {
    void OnTextureChanging(const Texture& /*texture*/) override { OnChange(); }

    std::function<void()> OnChange;
};

class Observers : public ConformanceTest {};
FACET_CONFORMANCE_SUITE(Observers);

TEST_P(Observers, HearOfEachKindOfChangeWhileThePixelsAreStillOld) {
    const Ref<Texture> texture = m_Renderer->CreateTexture({.Size = {1, 1}, .Storage = true});
    const Ref<Framebuffer> target = m_Renderer->CreateFramebuffer({.Colors = {texture}});
    Material fill = MakeCompute("layout(local_size_x = 1) in; layout(rgba8) writeonly uniform image2D u_Image;"
                                "void main() { imageStore(u_Image, ivec2(0), vec4(0, 0, 1, 1)); }");
    fill.Set("u_Image", texture);
    std::vector<glm::vec4> seen;
    auto observer = std::make_shared<Observer>();
    observer->OnChange = [&] { seen.push_back(texture->Read().GetPixel(0, 0)); };
    texture->AddObserver(observer);
    texture->AddObserver(observer);

    texture->Update(ToImage({"R"}).Pixels);
    m_Renderer->BeginPass({.Target = target}).End(); // Writes nothing.
    m_Renderer->BeginPass({.Target = target, .Clear = Color::Green}).End();
    m_Renderer->Dispatch(fill, {1, 1, 1});
    observer = nullptr;
    texture->Update(ToImage({"W"}).Pixels);
    EXPECT_EQ(seen, (std::vector<glm::vec4>{Color::Transparent, Color::Red, Color::Green}));
}

TEST_P(Observers, AFlushedDrawComesBeforeAPassThatEndsLater) {
    const Ref<Framebuffer> source = MakeTarget();
    m_Renderer->BeginPass({.Target = source, .Clear = Color::Red}).End();
    const auto observer = std::make_shared<Observer>();
    source->GetColor()->AddObserver(observer);
    const Image picture = Render([&](Pass& pass) {
        observer->OnChange = [&] { pass.Flush(); };
        pass.Draw(Textured(source->GetColor()), m_Quad, Placed{{0, 0, 4, 8}});
        m_Renderer->BeginPass({.Target = source, .Clear = Color::Green}).End();
        EXPECT_TRUE(pass.IsOpen());
        pass.Draw(Textured(source->GetColor()), m_Quad, Placed{{4, 0, 4, 8}});
        pass.End();
        EXPECT_FALSE(pass.IsOpen());
    });
    EXPECT_TRUE(LooksLike(picture, {"RG"}));
    EXPECT_EQ(m_Renderer->GetStatistics().Frames, 1u);
}

TEST_P(Observers, ATextureKnowsWhetherItIsPremultiplied) {
    EXPECT_FALSE(MakeTexture({"R"})->IsPremultiplied());
    EXPECT_TRUE(m_Renderer->CreateTextureFromImage(ToImage({"R"}), {.PremultiplyAlpha = true})->IsPremultiplied());
    const Ref<Framebuffer> target = MakeTarget();
    Render(Solid(), {.Target = target});
    EXPECT_TRUE(target->GetColor()->IsPremultiplied());
}

} // namespace
} // namespace Facet::Testing
