#include "Effects/Values.h"

#include <Facet/Renderer/Shader.h>

#include <bit>
#include <charconv>
#include <cmath>

namespace Facet {
namespace {

std::uint32_t ConvertWord(std::uint32_t word, ScalarKind from, ScalarKind to) {
    if (from == to)
        return word;
    const double number = from == ScalarKind::Float ? std::bit_cast<float>(word)
                          : from == ScalarKind::Int ? static_cast<double>(std::bit_cast<std::int32_t>(word))
                                                    : word;
    const double whole = std::isnan(number) ? 0.0 : std::round(number);
    switch (to) {
    case ScalarKind::Int: return static_cast<std::int32_t>(std::clamp<double>(whole, INT32_MIN, INT32_MAX));
    case ScalarKind::UInt: return static_cast<std::uint32_t>(std::clamp<double>(whole, 0, UINT32_MAX));
    case ScalarKind::Bool: return number != 0.0 ? 1 : 0;
    case ScalarKind::Float: break;
    }
    return std::bit_cast<std::uint32_t>(static_cast<float>(number));
}

} // namespace

void UniformValue::ConvertInto(Material& material) const {
    const std::size_t bracket = Name.ends_with(']') ? Name.rfind('[') : Name.npos;
    const std::vector<UniformInfo>& uniforms = material.GetShader()->GetLayout().Uniforms;
    const auto uniform = std::ranges::find(uniforms, Name.substr(0, bracket), &UniformInfo::Name);
    if (uniform == uniforms.end())
        return;
    std::size_t element = 0;
    if (bracket != Name.npos)
        std::from_chars(&Name[bracket + 1], &Name.back(), element);

    const DataTypeInfo& from = Describe(Type);
    const DataTypeInfo& to = Describe(uniform->Type);
    const std::size_t stride = std::size_t{from.Columns} * from.Rows;
    const bool fills = stride == 1 && to.Columns == 1;
    for (std::size_t first = 0; first < Words.size() && element < std::max(uniform->ArraySize, 1u); first += stride) {
        const std::string name = uniform->Name + (uniform->ArraySize ? "[" + std::to_string(element) + "]" : "");
        std::array<std::uint32_t, 16> words{};
        material.GetValue(name, uniform->Type, words.data());
        for (std::size_t column = 0; column < std::min(from.Columns, to.Columns); ++column)
            for (std::size_t row = 0; row < to.Rows && (fills || row < from.Rows); ++row)
                words[column * to.Rows + row] =
                    ConvertWord(Words[first + (fills ? 0 : column * from.Rows + row)], from.Kind, to.Kind);
        material.SetValues(name, uniform->Type, words.data(), 1);
        ++element;
    }
}

} // namespace Facet
