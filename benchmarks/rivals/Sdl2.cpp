// `sdl2`: SDL_RenderGeometry, with batching on and a call for each run of one texture.

#include "Drivers/LibraryContender.h"
#include "Workloads/Scenes2D.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <stdexcept>

namespace Bench {
namespace {

class Sdl final : public LibraryContender {
public:
    explicit Sdl(const SpriteScene& scene) : m_Scene(scene), m_Vertices(4 * scene.Sprites.size()) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (SDL_CreateWindowAndRenderer(64, 64, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL, &m_Window, &m_Renderer) != 0)
            throw std::runtime_error(SDL_GetError());
        m_Context = SDL_GL_GetCurrentContext();
        SDL_SetRenderTarget(m_Renderer, SDL_CreateTexture(m_Renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET,
                                                          ScreenSize.x, ScreenSize.y));

        const SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
            SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
            SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
        for (const Facet::Image& image : scene.Textures) {
            SDL_Texture* const texture = m_Textures.emplace_back(SDL_CreateTexture(
                m_Renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, image.Size.x, image.Size.y));
            SDL_UpdateTexture(texture, nullptr, Flipped(image).Pixels.data(), 4 * image.Size.x);
            SDL_SetTextureBlendMode(texture, premultiplied);
        }
        for (int first = 0; first < std::ssize(m_Vertices); first += 4)
            m_Indices.insert(m_Indices.end(), {first, first + 1, first + 2, first + 2, first + 3, first});
    }

    ~Sdl() override {
        SDL_DestroyRenderer(m_Renderer);
        SDL_DestroyWindow(m_Window);
        SDL_Quit();
    }

    void DrawFrame() override {
        constexpr std::array<SDL_FPoint, 4> TexCoords{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
        SDL_SetRenderDrawColor(m_Renderer, 0, 0, 0, 255);
        SDL_RenderClear(m_Renderer);
        int count = 0;
        for (const SpriteItem& sprite : m_Scene.Sprites) {
            const std::array corners = FindCornersFromTop(sprite);
            const SDL_Color color{sprite.Tint.R, sprite.Tint.G, sprite.Tint.B, sprite.Tint.A};
            for (int corner = 0; corner < 4; ++corner)
                m_Vertices[count++] = {{corners[corner].x, corners[corner].y}, color, TexCoords[corner]};
            if (&sprite == &m_Scene.Sprites.back() || (&sprite)[1].Texture != sprite.Texture) {
                SDL_RenderGeometry(m_Renderer, m_Textures[sprite.Texture], m_Vertices.data(), count, m_Indices.data(),
                                   count / 4 * 6);
                count = 0;
            }
        }
        SDL_RenderFlush(m_Renderer);
    }

    Facet::Image ReadPicture() override {
        Facet::Image picture{.Size = ScreenSize, .Pixels = std::vector<std::byte>(ScreenSize.x * ScreenSize.y * 4)};
        SDL_RenderReadPixels(m_Renderer, nullptr, SDL_PIXELFORMAT_RGBA32, picture.Pixels.data(), 4 * ScreenSize.x);
        return Flipped(std::move(picture));
    }

private:
    void SetActive(bool active) override { SDL_GL_MakeCurrent(m_Window, active ? m_Context : nullptr); }

    const SpriteScene& m_Scene;
    SDL_Window* m_Window = nullptr;
    SDL_Renderer* m_Renderer = nullptr;
    SDL_GLContext m_Context = nullptr;
    std::vector<SDL_Texture*> m_Textures;
    std::vector<SDL_Vertex> m_Vertices;
    std::vector<int> m_Indices;
};

const LibraryRegistration<SpriteScene, Sdl> Sdl2Registration("sdl2");

} // namespace
} // namespace Bench
