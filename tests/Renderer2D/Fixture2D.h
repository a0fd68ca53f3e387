#pragma once

#include "Conformance/Fixture.h"

#include <Facet/Renderer2D/Renderer2D.h>

#include <glm/geometric.hpp>

#include <random>

namespace Facet::Testing {

/// A screen of 32 by 32 pixels, and a Renderer2D.
class Test2D : public ConformanceTest {
protected:
    static constexpr int Width = 32;
    static constexpr glm::vec2 Middle{Width / 2.0f};

    void SetUp() override {
        RendererOptions options = GetOptions();
        options.Size = glm::ivec2(Width);
        options.CacheFolder = GetSharedCache().GetPath();
        Restart(options);
        m_2D.emplace(*m_Renderer);
    }

    Image Draw(const std::function<void(Canvas&)>& draw, const CanvasDesc& desc = {}) {
        const Image screen = RunFrame([&] {
            Canvas canvas = m_2D->Begin(desc);
            draw(canvas);
        });
        return desc.Target ? desc.Target->ReadColor() : screen;
    }

    static Image MakeImage(glm::ivec2 size, const PixelFunction& pixel) {
        Image image{.Size = size};
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                for (int channel = 0; channel < 4; ++channel)
                    image.Pixels.push_back(static_cast<std::byte>(std::lround(255.0f * pixel(x, y)[channel])));
        return image;
    }

    /// Opaque.
    Image MakeNoise(glm::ivec2 size) {
        return MakeImage(size, [&](int, int) { return glm::vec4{Random(), Random(), Random(), 1.0f}; });
    }

    Ref<Texture> MakeFlat(glm::vec4 color, glm::ivec2 size = glm::ivec2(1)) {
        const Image pixel = MakeImage({1, 1}, [&](int, int) { return color; });
        Image image{.Size = size};
        for (int index = 0; index < size.x * size.y; ++index)
            image.Pixels.insert(image.Pixels.end(), pixel.Pixels.begin(), pixel.Pixels.end());
        return m_Renderer->CreateTextureFromImage(image);
    }

    static SpriteOptions Covering(Rect2D area = {{0, 0}, {Width, Width}}) {
        return {.Position = area.GetCentre(), .Size = area.Size};
    }

    /// The sum of a channel: an area, for white on black.
    static float Sum(const Image& image, int channel = 0) {
        float sum = 0.0f;
        for (int y = 0; y < image.Size.y; ++y)
            for (int x = 0; x < image.Size.x; ++x)
                sum += image.GetPixel(x, y)[channel];
        return sum;
    }

    float Random(float low = 0.0f, float high = 1.0f) {
        return low + (high - low) * static_cast<float>(m_Random() % 65536) / 65535.0f;
    }

    std::vector<BatchRecord> GetBatches() const { return m_2D->GetStatistics().Batches; }

    std::optional<Renderer2D> m_2D;
    std::mt19937 m_Random{7};

private:
    /// The built-in shaders are the same in every test, and slow to compile in a test build.
    static const TemporaryFolder& GetSharedCache() {
        static const TemporaryFolder folder;
        return folder;
    }
};

} // namespace Facet::Testing
