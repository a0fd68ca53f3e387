// `sfml`: a vertex array for each run of one texture, an sf::Text kept for each label, and a vertex buffer for each
// chunk of a map. Its circle shapes have no anti-aliasing, so circles are quads with a texture of one.

#include "Drivers/LibraryContender.h"
#include "Workloads/Scenes2D.h"

#include <SFML/Graphics.hpp>

#include <deque>
#include <map>
#include <stdexcept>

namespace Bench {
namespace {

sf::Color ToSfml(Facet::PackedColor color) {
    return {color.R, color.G, color.B, color.A};
}

std::array<glm::vec2, 4> FindCorners(glm::vec2 topLeft, float side) {
    return {topLeft, topLeft + glm::vec2(side, 0.0f), topLeft + side, topLeft + glm::vec2(0.0f, side)};
}

void WriteQuad(sf::Vertex* quad, const std::array<glm::vec2, 4>& corners, sf::Color color, glm::vec2 texel,
               float side) {
    const std::array texels = FindCorners(texel, side);
    for (int corner = 0; corner < 4; ++corner) {
        // Its constructors are not inline.
        quad[corner].position = {corners[corner].x, corners[corner].y};
        quad[corner].color = color;
        quad[corner].texCoords = {texels[corner].x, texels[corner].y};
    }
}

class Sfml : public LibraryContender {
public:
    Sfml() {
        if (!m_Target.create(ScreenSize.x, ScreenSize.y))
            throw std::runtime_error("it cannot make a render texture");
    }

    Facet::Image ReadPicture() override {
        const sf::Image image = m_Target.getTexture().copyToImage();
        const auto* const pixels = reinterpret_cast<const std::byte*>(image.getPixelsPtr());
        return Flipped({.Size = ScreenSize, .Pixels = {pixels, pixels + ScreenSize.x * ScreenSize.y * 4}});
    }

protected:
    sf::RenderStates Upload(const Facet::Image& image) {
        sf::Texture& texture = m_Textures.emplace_back();
        texture.create(image.Size.x, image.Size.y);
        texture.update(reinterpret_cast<const sf::Uint8*>(Flipped(image).Pixels.data()));
        texture.setSmooth(true);
        return {sf::BlendMode(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha), {}, &texture, nullptr};
    }

    sf::RenderTexture& GetTarget() { return m_Target; }

private:
    void SetActive(bool active) final {
        m_Context.setActive(active);
        if (active)
            m_Target.setActive(true);
    }

    sf::Context m_Context;
    sf::RenderTexture m_Target;
    std::deque<sf::Texture> m_Textures;
};

class SfmlObjects final : public Sfml {
public:
    explicit SfmlObjects(const Scene2D& scene)
        : m_Scene(scene), m_Disc(Upload(MakeDisc())), m_Vertices(4 * (scene.Sprites.size() + scene.Circles.size())) {
        for (const Facet::Image& image : scene.Textures)
            m_Sprites.push_back(Upload(image));
        if (!scene.Labels.empty() && !m_Font.loadFromFile(FACET_DEFAULT_FONT))
            throw std::runtime_error("it cannot load the font");
        for (const LabelItem& label : scene.Labels) {
            sf::Text& text = m_Texts.emplace_back("", m_Font, Scene2D::LabelSize);
            text.setFillColor(ToSfml(label.Color));
            text.setPosition(label.Position.x, ScreenSize.y - label.Position.y - Scene2D::LabelSize);
        }
    }

    void DrawFrame() override {
        GetTarget().clear();
        m_Scene.ForEachRun([&](auto items) { Draw(items); });
        GetTarget().display();
    }

private:
    void Draw(std::span<const SpriteItem> sprites) {
        std::size_t count = 0;
        for (const SpriteItem& sprite : sprites) {
            WriteQuad(&m_Vertices[count], FindCornersFromTop(sprite), ToSfml(sprite.Tint), {0, 0}, Scene2D::SpriteSide);
            count += 4;
            if (&sprite == &sprites.back() || (&sprite)[1].Texture != sprite.Texture) {
                GetTarget().draw(m_Vertices.data(), count, sf::Quads, m_Sprites[sprite.Texture]);
                count = 0;
            }
        }
    }

    void Draw(std::span<const CircleItem> circles) {
        constexpr float Side = 2.0f * Scene2D::CircleRadius + 2.0f;
        for (sf::Vertex* quad = m_Vertices.data(); const CircleItem& circle : circles) {
            const glm::vec2 centre(circle.Position.x, ScreenSize.y - circle.Position.y);
            WriteQuad(quad, FindCorners(centre - 0.5f * Side, Side), ToSfml(circle.Color), {0, 0}, Side);
            quad += 4;
        }
        GetTarget().draw(m_Vertices.data(), 4 * circles.size(), sf::Quads, m_Disc);
    }

    void Draw(std::span<const LabelItem> labels) {
        for (const LabelItem& label : labels) {
            sf::Text& text = m_Texts[&label - m_Scene.Labels.data()];
            text.setString(sf::String::fromUtf8(label.Text.begin(), label.Text.end()));
            GetTarget().draw(text);
        }
    }

    const Scene2D& m_Scene;
    sf::RenderStates m_Disc;
    std::vector<sf::RenderStates> m_Sprites;
    std::vector<sf::Vertex> m_Vertices;
    sf::Font m_Font;
    std::vector<sf::Text> m_Texts;
};

class SfmlTiles final : public Sfml {
public:
    explicit SfmlTiles(const TileScene& scene) : m_Scene(scene), m_Sheet(Upload(scene.Sheet)) {}

    void DrawFrame() override {
        GetTarget().clear();
        m_Sheet.transform = sf::Transform().translate(static_cast<float>(-m_Scene.Corner.x),
                                                      static_cast<float>(m_Scene.Corner.y + ScreenSize.y));
        const glm::ivec2 first = m_Scene.Corner / (ChunkSide * TileScene::TileSide);
        const glm::ivec2 last = (m_Scene.Corner + ScreenSize - 1) / (ChunkSide * TileScene::TileSide);
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x)
                GetTarget().draw(FindChunk(x, y), m_Sheet);
        GetTarget().display();
    }

private:
    static constexpr int ChunkSide = 32;

    const sf::VertexBuffer& FindChunk(int column, int row) {
        const auto [chunk, isNew] = m_Chunks.try_emplace({column, row}, sf::Quads, sf::VertexBuffer::Static);
        if (isNew) {
            std::vector<sf::Vertex> vertices(4 * ChunkSide * ChunkSide);
            for (int index = 0; index < ChunkSide * ChunkSide; ++index) {
                const int x = column * ChunkSide + index % ChunkSide;
                const int y = row * ChunkSide + index / ChunkSide;
                WriteQuad(&vertices[4 * index],
                          FindCorners(glm::ivec2(x, -y - 1) * TileScene::TileSide, TileScene::TileSide),
                          sf::Color::White, {m_Scene.GetTile(x, y) * TileScene::TileSide, 0}, TileScene::TileSide);
            }
            chunk->second.create(vertices.size());
            chunk->second.update(vertices.data());
        }
        return chunk->second;
    }

    const TileScene& m_Scene;
    sf::RenderStates m_Sheet;
    std::map<std::pair<int, int>, sf::VertexBuffer> m_Chunks;
};

const LibraryRegistration<SpriteScene, SfmlObjects> Sprites("sfml");
const LibraryRegistration<CircleScene, SfmlObjects> Circles("sfml");
const LibraryRegistration<LabelScene, SfmlObjects> Labels("sfml");
const LibraryRegistration<TileScene, SfmlTiles> Tiles("sfml");

} // namespace
} // namespace Bench
