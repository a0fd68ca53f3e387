#include "Stress/CanvasCalls.h"
#include "Support/Effort.h"

namespace Facet::Testing {
namespace {

class TextCalls final : public CanvasCalls {
public:
    TextCalls(Renderer& renderer, const Dice& dice) : CanvasCalls(renderer, dice) {
        OfferOnCanvas("DrawString", 30, [this](Canvas& canvas) {
            const std::string text = AnyText();
            canvas.DrawString(text, AnyPoint(), AnyStyle());
        });
    }

private:
    std::string AnyText() {
        std::string text;
        for (int pieces = m_Dice.Below(8); pieces > 0; --pieces)
            text += m_Dice.OneOf({"AV", "fi", " ", "\n", "\r\n", "\t", "e\u0301", "\u05E9\u05DC", "\u0644\u0627", "試",
                                  "\u202E", "\u200D", "\xFF", "\xE2\x82", "1.5", "%s{}"});
        return text;
    }

    TextStyle AnyStyle() {
        return {.Size = m_Dice.Float(0, 30),
                .Color = AnyColor(),
                .Align = m_Dice.UpTo(TextAlign::Right),
                .Anchor = m_Dice.UpTo(TextAnchor::Bottom),
                .WrapWidth = m_Dice.Float(-9, 30),
                .LineSpacing = m_Dice.Float(-1, 2),
                .OutlineWidth = m_Dice.OneIn(3) ? m_Dice.Float(-1, 3) : 0.0f,
                .Shadow = m_Dice.OneIn(3) ? AnyColor() : Color::Transparent,
                .ShadowOffset = m_Dice.Vector<2>(-3, 3),
                .ShadowSoftness = m_Dice.Float(-1, 3)};
    }
};

using RandomTextCalls = RandomCallTest;
FACET_CONFORMANCE_SUITE(RandomTextCalls);

TEST_P(RandomTextCalls, DoTheSameOnEveryBackend) {
    ExpectAgreement<TextCalls>(Effort(2, 6), Effort(40, 1000));
}

} // namespace
} // namespace Facet::Testing
