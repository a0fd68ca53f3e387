#include "Conformance/Pictures.h"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <string>

namespace Facet::Testing {
namespace {

// The bits of a letter's place are its red, green and blue.
constexpr std::string_view Palette = ".RGYBMCW";

glm::vec4 ColorOf(char letter) {
    if (letter == ' ')
        return glm::vec4(0.0f);
    const std::size_t bits = Palette.find(letter);
    return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, 1};
}

bool IsNear(glm::vec4 a, glm::vec4 b, float tolerance) {
    return glm::all(glm::lessThanEqual(glm::abs(a - b), glm::vec4(tolerance)));
}

char LetterOf(glm::vec4 color) {
    for (const char letter : std::string(Palette) + ' ')
        if (IsNear(color, ColorOf(letter), OneStep))
            return letter;
    return '?';
}

std::string ToSketch(const Image& image) {
    constexpr int LargestShown = 64;
    std::string text;
    for (int y = std::min(image.Size.y, LargestShown) - 1; y >= 0; --y) {
        text += "\n|";
        for (int x = 0; x < std::min(image.Size.x, LargestShown); ++x)
            text += LetterOf(image.GetPixel(x, y));
        text += '|';
    }
    return text;
}

std::string ToText(glm::vec4 value) {
    return testing::PrintToString(std::vector{value.r, value.g, value.b, value.a});
}

} // namespace

Image ToImage(const Sketch& sketch) {
    Image image{.Size = {sketch.front().size(), sketch.size()}};
    for (const std::string_view row : Sketch(sketch.rbegin(), sketch.rend()))
        for (const char letter : row)
            for (int channel = 0; channel < 4; ++channel)
                image.Pixels.push_back(ColorOf(letter)[channel] > 0.0f ? std::byte{255} : std::byte{0});
    return image;
}

testing::AssertionResult Shows(const Image& image, const PixelFunction& expected, float tolerance) {
    if (image.Pixels.empty())
        return testing::AssertionFailure() << "the image is empty";
    for (int y = 0; y < image.Size.y; ++y)
        for (int x = 0; x < image.Size.x; ++x)
            if (!IsNear(image.GetPixel(x, y), expected(x, y), tolerance))
                return testing::AssertionFailure()
                       << "pixel (" << x << ", " << y << ") is " << ToText(image.GetPixel(x, y)) << ", not "
                       << ToText(expected(x, y)) << ToSketch(image);
    return testing::AssertionSuccess();
}

testing::AssertionResult IsAll(const Image& image, glm::vec4 expected, float tolerance) {
    const auto everywhere = [expected](int, int) { return expected; };
    return Shows(image, everywhere, tolerance);
}

testing::AssertionResult Equals(const Image& image, const Image& expected, float tolerance) {
    if (image.Size != expected.Size)
        return testing::AssertionFailure() << "the image is " << image.Size.x << 'x' << image.Size.y << ", not "
                                           << expected.Size.x << 'x' << expected.Size.y;
    const auto pixelOfExpected = [&](int x, int y) { return expected.GetPixel(x, y); };
    return Shows(image, pixelOfExpected, tolerance);
}

testing::AssertionResult LooksLike(const Image& image, const Sketch& sketch) {
    const Image cells = ToImage(sketch);
    return Shows(image, [&](int x, int y) {
        const glm::ivec2 cell = glm::ivec2(x, y) * cells.Size / image.Size;
        return cells.GetPixel(cell.x, cell.y);
    });
}

} // namespace Facet::Testing
