// `allegro`: bitmaps and text with deferred drawing on. Its filled circles have no anti-aliasing, so circles are a
// bitmap of one.

#include "Drivers/LibraryContender.h"
#include "Workloads/Scenes2D.h"

#include <allegro5/allegro.h>
#include <allegro5/allegro_font.h>
#include <allegro5/allegro_ttf.h>

#include <cstring>
#include <stdexcept>

namespace Bench {
namespace {

ALLEGRO_COLOR ToAllegro(Facet::PackedColor packed) {
    const Facet::Color color = packed.Unpack();
    return {color.R, color.G, color.B, color.A};
}

/// Calls `copy` with each of the bitmap's rows, and the place of that row in an Image.
void ForEachRow(ALLEGRO_BITMAP* bitmap, int access, const std::function<void(std::byte*, int)>& copy) {
    const ALLEGRO_LOCKED_REGION* const region = al_lock_bitmap(bitmap, ALLEGRO_PIXEL_FORMAT_ABGR_8888_LE, access);
    const int height = al_get_bitmap_height(bitmap);
    for (int y = 0; y < height; ++y)
        copy(static_cast<std::byte*>(region->data) + y * region->pitch,
             (height - 1 - y) * al_get_bitmap_width(bitmap) * 4);
    al_unlock_bitmap(bitmap);
}

ALLEGRO_BITMAP* Upload(const Facet::Image& image) {
    ALLEGRO_BITMAP* const bitmap = al_create_bitmap(image.Size.x, image.Size.y);
    ForEachRow(bitmap, ALLEGRO_LOCK_WRITEONLY,
               [&](std::byte* row, int offset) { std::memcpy(row, &image.Pixels[offset], image.Size.x * 4); });
    return bitmap;
}

class Allegro final : public LibraryContender {
public:
    explicit Allegro(const Scene2D& scene) : m_Scene(scene) {
        if (!al_install_system(ALLEGRO_VERSION_INT, nullptr) || !al_init_font_addon() || !al_init_ttf_addon())
            throw std::runtime_error("it did not start");
        al_set_new_display_flags(ALLEGRO_OPENGL);
        if (!al_create_display(64, 64))
            throw std::runtime_error("it cannot open a display");
        m_Target = al_create_bitmap(ScreenSize.x, ScreenSize.y);
        if (!scene.Labels.empty())
            m_Font = al_load_ttf_font(FACET_DEFAULT_FONT, Scene2D::LabelSize, 0);
        if (!scene.Labels.empty() && !m_Font)
            throw std::runtime_error("it cannot load the font");
        al_set_new_bitmap_flags(ALLEGRO_MIN_LINEAR | ALLEGRO_MAG_LINEAR);
        m_Disc = Upload(MakeDisc());
        for (const Facet::Image& image : scene.Textures)
            m_Bitmaps.push_back(Upload(image));
    }

    ~Allegro() override { al_uninstall_system(); }

    void DrawFrame() override {
        al_clear_to_color({0.0f, 0.0f, 0.0f, 1.0f});
        al_hold_bitmap_drawing(true);
        m_Scene.ForEachRun([&](auto items) {
            for (const auto& item : items)
                Draw(item);
        });
        al_hold_bitmap_drawing(false);
    }

    Facet::Image ReadPicture() override {
        Facet::Image picture{.Size = ScreenSize, .Pixels = std::vector<std::byte>(ScreenSize.x * ScreenSize.y * 4)};
        ForEachRow(m_Target, ALLEGRO_LOCK_READONLY,
                   [&](std::byte* row, int offset) { std::memcpy(&picture.Pixels[offset], row, ScreenSize.x * 4); });
        return picture;
    }

private:
    void SetActive(bool active) override { al_set_target_bitmap(active ? m_Target : nullptr); }

    void Draw(const SpriteItem& sprite) const {
        constexpr float Half = 0.5f * Scene2D::SpriteSide;
        al_draw_tinted_rotated_bitmap(m_Bitmaps[sprite.Texture], ToAllegro(sprite.Tint), Half, Half, sprite.Position.x,
                                      ScreenSize.y - sprite.Position.y, sprite.Degrees * -0.017453293f, 0);
    }

    void Draw(const CircleItem& circle) const {
        constexpr float Half = Scene2D::CircleRadius + 1.0f;
        al_draw_tinted_bitmap(m_Disc, ToAllegro(circle.Color), circle.Position.x - Half,
                              ScreenSize.y - circle.Position.y - Half, 0);
    }

    void Draw(const LabelItem& label) const {
        const float top = ScreenSize.y - label.Position.y - static_cast<float>(al_get_font_ascent(m_Font));
        al_draw_text(m_Font, ToAllegro(label.Color), label.Position.x, top, 0, label.Text.c_str());
    }

    const Scene2D& m_Scene;
    ALLEGRO_BITMAP* m_Target = nullptr;
    ALLEGRO_BITMAP* m_Disc = nullptr;
    ALLEGRO_FONT* m_Font = nullptr;
    std::vector<ALLEGRO_BITMAP*> m_Bitmaps;
};

const LibraryRegistration<SpriteScene, Allegro> Sprites("allegro");
const LibraryRegistration<CircleScene, Allegro> Circles("allegro");
const LibraryRegistration<LabelScene, Allegro> Labels("allegro");

} // namespace
} // namespace Bench
