#include "Shaders/Program/Variable.h"

#include "Core/Align.h"

namespace Facet::Glsl {
namespace {

constexpr std::uint64_t Huge = std::uint64_t{1} << 30;
constexpr std::uint32_t Vec4Size = 16;

std::uint32_t Saturate(std::uint64_t value) {
    return static_cast<std::uint32_t>(std::min(value, Huge));
}

void VisitLeaves(const Variable& variable, std::size_t dimension, const std::string& path, std::uint32_t offset,
                 const LeafVisitor& visit) {
    if (dimension + (variable.IsStruct() ? 0 : 1) < variable.Sizes.size()) {
        const std::uint32_t stride = variable.Strides.empty() ? 0 : variable.Strides[dimension];
        for (std::uint32_t i = 0; i < variable.Sizes[dimension]; ++i)
            VisitLeaves(variable, dimension + 1, fmt::format("{}[{}]", path, i), offset + i * stride, visit);
    } else if (variable.IsStruct()) {
        for (const Variable& member : variable.Members)
            VisitLeaves(member, 0, path + "." + member.Name, offset + member.Offset, visit);
    } else {
        visit(variable, path, offset);
    }
}

} // namespace

bool Variable::HoldsTextures() const {
    return Texture || std::ranges::any_of(Members, &Variable::HoldsTextures);
}

std::uint32_t Variable::CountElements() const {
    std::uint32_t count = 1;
    for (const std::uint64_t size : Sizes)
        count = Saturate(count * size);
    return count;
}

std::uint32_t Variable::CountLocations() const {
    std::uint64_t count = Data ? Describe(*Data).Columns : 0;
    for (const Variable& member : Members)
        count = Saturate(count + member.CountLocations());
    return Saturate(count * CountElements());
}

std::string Variable::SpellSizes() const {
    std::string text;
    for (const std::uint32_t size : Sizes)
        text += fmt::format("[{}]", size);
    return text;
}

std::string Variable::Declare(std::string_view name) const {
    return fmt::format("{} {}{}", TypeName, name, SpellSizes());
}

std::string Variable::DescribeType() const {
    std::string members;
    for (const Variable& member : Members)
        members += fmt::format(" {} {};", member.DescribeType(), member.Name);
    return Undisguise(TypeName + (IsStruct() ? " {" + members + " }" : "") + SpellSizes());
}

void ForEachLeaf(const Variable& variable, const std::string& path, const LeafVisitor& visit) {
    VisitLeaves(variable, 0, path, variable.Offset, visit);
}

std::uint64_t PlaceStd140(Variable& variable, std::uint64_t offset) {
    std::uint64_t size = 0;
    std::uint64_t alignment = Vec4Size;
    if (variable.IsStruct()) {
        for (Variable& member : variable.Members)
            size = PlaceStd140(member, size);
        size = AlignUp(size, Vec4Size);
    } else if (const DataTypeInfo& type = Describe(variable.Data.value_or(DataType::Int)); type.Columns > 1) {
        variable.MatrixStride = Vec4Size;
        size = type.Columns * Vec4Size;
    } else {
        size = type.GetSize();
        alignment = type.Rows == 3 || !variable.Sizes.empty() ? Vec4Size : size;
    }

    variable.Strides.resize(variable.Sizes.size());
    for (std::size_t i = variable.Sizes.size(); i-- > 0;) {
        variable.Strides[i] = Saturate(AlignUp(size, Vec4Size));
        size = Saturate(std::uint64_t{variable.Strides[i]} * variable.Sizes[i]);
    }
    variable.Offset = Saturate(AlignUp(offset, alignment));
    return variable.Offset + size;
}

} // namespace Facet::Glsl
