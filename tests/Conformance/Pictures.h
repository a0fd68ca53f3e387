#pragma once

#include <Facet/Assets/Image.h>

#include <gtest/gtest.h>

#include <functional>
#include <string_view>
#include <vector>

namespace Facet::Testing {

/// A picture as text, the top row first. A letter is an opaque colour (R, G, B, C, M, Y, W), a full stop is black, and
/// a space is transparent.
using Sketch = std::vector<std::string_view>;

/// The expected value of the pixel (x, y), counted from the bottom left.
using PixelFunction = std::function<glm::vec4(int x, int y)>;

/// What rounding to eight bits may change.
inline constexpr float OneStep = 1.001f / 255.0f;
inline constexpr float Exact = 1e-6f;

/// The sketch as RGBA8, with a pixel for each character.
Image ToImage(const Sketch& sketch);

// A failure names the first wrong pixel, and sketches the image.
testing::AssertionResult Shows(const Image& image, const PixelFunction& expected, float tolerance = OneStep);
testing::AssertionResult IsAll(const Image& image, glm::vec4 expected, float tolerance = OneStep);
testing::AssertionResult Equals(const Image& image, const Image& expected, float tolerance = Exact);
/// The sketch is stretched to the size of the image.
testing::AssertionResult LooksLike(const Image& image, const Sketch& sketch);

} // namespace Facet::Testing
