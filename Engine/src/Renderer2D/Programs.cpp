#include "Renderer2D/Programs.h"

#include "Renderer2D/Form.h"

#include <Facet/Renderer2D/Shapes.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace Facet {
namespace {

using namespace Feature;

// The shaders count on Mapped bringing Minified and Extras, Minified bringing Nearest, and Figures bringing Extras.
constexpr std::uint32_t AllImages = Images | Nearest | Minified | Mapped | Extras;
constexpr std::uint32_t AllShapes = Discs | Boxes | Figures | Extras;
constexpr std::array<std::uint32_t, Programs::Count> Forms{
    Images,
    Images | Nearest,
    Discs,
    Glyphs,
    Discs | Boxes | Extras,
    AllImages,
    Images | Nearest | Glyphs | Discs | Boxes | Extras,
    AllShapes,
    AllImages | AllShapes | Glyphs | TurnedClips,
};

constexpr const char* CommonText =
#include "Embedded/Renderer2D/Common.glsl.inc"
    ;
constexpr const char* VertexText =
#include "Embedded/Renderer2D/Vertex.glsl.inc"
    ;
constexpr const char* FragmentText =
#include "Embedded/Renderer2D/Fragment.glsl.inc"
    ;

std::vector<ShaderDefine> ListDefines(std::uint32_t features) {
    std::vector<ShaderDefine> defines;
    for (std::uint32_t bit = 0; const std::string name : {"IMAGES", "NEAREST", "MINIFIED", "MAPPED", "GLYPHS", "DISCS",
                                                          "BOXES", "FIGURES", "EXTRAS", "TURNED_CLIPS"})
        defines.push_back({"WITH_" + name, std::to_string(features >> bit++ & 1)});
    for (int kind = 0; const std::string name : {"IMAGE", "PART", "TILED", "NINE_SLICE", "GLYPH", "PIXEL_GLYPH", "DISC",
                                                 "BOX", "ARC", "STAR", "TRIANGLE", "SEGMENT"})
        defines.push_back({"KIND_" + name, std::to_string(kind++) + "u"});

    const auto define = [&](const char* name, auto value) {
        defines.push_back({name, std::to_string(static_cast<std::uint32_t>(value)) + "u"});
    };
    define("SIDE_BITS", Form::SideBits);
    define("SIDE_MASK", Form::SideMask);
    define("KIND_SHIFT", Form::KindShift);
    define("KIND_MASK", Form::KindMask);
    define("FORM_HAS_EXTRA", Form::HasExtra);
    define("FORM_ADDS", Form::Adds);
    define("OPTION_SHIFT", Form::OptionShift);
    define("SEGMENT_STARTS_BEVELLED", Form::SegmentStartsBevelled);
    define("IMAGE_MAGNIFIES_NEAREST", Form::ImageMagnifiesNearest);
    define("IMAGE_MINIFIES_NEAREST", Form::ImageMinifiesNearest);
    define("IMAGE_HAS_LEVELS", Form::ImageHasLevels);
    define("IMAGE_LEVELS_NEAREST", Form::ImageLevelsNearest);
    define("GLYPH_SPREAD_MASK", Form::GlyphSpreadMask);
    define("GLYPH_IS_HOLLOW", Form::GlyphIsHollow);
    define("CAP_SQUARE", LineCap::Square);
    define("CAP_ROUND", LineCap::Round);
    define("JOIN_BEVEL", LineJoin::Bevel);
    define("JOIN_ROUND", LineJoin::Round);
    define("MAX_TURNED_CLIPS", MaxTurnedClips);
    return defines;
}

} // namespace

Material& Programs::Find(std::uint32_t features) {
    const auto found = std::ranges::find_if(Forms, [&](std::uint32_t form) { return (features & ~form) == 0; });
    return Get(found - Forms.begin());
}

Material& Programs::Get(std::size_t index) {
    if (!m_Materials[index]) {
        const std::string common = CommonText;
        m_Materials[index].emplace(
            m_Renderer.CreateShader({.Name = "Renderer2D",
                                     .Vertex = "#define DIRECTION out\n" + common + VertexText,
                                     .Fragment = "#define DIRECTION in\n" + common + FragmentText},
                                    {.Defines = ListDefines(Forms[index])}));
    }
    m_Used |= 1u << index;
    return *m_Materials[index];
}

void Programs::ForgetResources() {
    for (std::uint32_t used = std::exchange(m_Used, 0); used != 0; used &= used - 1) {
        Material& material = *m_Materials[std::countr_zero(used)];
        material.Set("u_Image", Ref<Texture>());
        material.Set("u_Glyphs", Ref<Texture>());
        material.Set("Extras", Ref<Buffer>());
    }
}

VertexLayout Programs::GetInstanceLayout() {
    return VertexLayout::PerInstance({{"a_Box", DataType::Float4},
                                      {"a_Rotation", DataType::Float},
                                      {"a_Color", DataType::UByte4Norm},
                                      {"a_Form", DataType::UInt2}});
}

} // namespace Facet
