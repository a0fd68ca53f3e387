#include "Renderer/PipelineDescriber.h"

#include "Renderer/RendererCore.h"
#include "Renderer/ShaderState.h"

#include <algorithm>

namespace Facet {
namespace {

/// Where the data of an input lies; a whole matrix has one.
using Source = InputDesc;

template <class Predicate>
std::optional<Source> FindAttribute(const Mesh& mesh, Predicate matches) {
    for (std::uint32_t stream = PerDrawStream + 1; const Ref<VertexBuffer>& buffer : mesh.GetVertexBuffers()) {
        for (const VertexAttribute& attribute : buffer->GetLayout().GetAttributes())
            if (matches(attribute))
                return Source{.Stream = stream, .Offset = *attribute.Offset, .Type = attribute.Type};
        ++stream;
    }
    return std::nullopt;
}

std::optional<Source> FindByRole(InputRole role, const Mesh& mesh) {
    if (role == InputRole::None)
        return std::nullopt;
    // As in OpenGL, the position is attribute 0 of a mesh that names none.
    return FindAttribute(mesh, [&](const VertexAttribute& attribute) {
        return attribute.Name == GetAttributeName(role) ||
               (role == InputRole::Position && attribute.Name.empty() && attribute.Location == 0u);
    });
}

std::optional<Source> FindSource(const InputInfo& input, const ShaderState& shader, const DrawPlan& plan,
                                 const Mesh& mesh) {
    if (const auto field = std::ranges::find(plan.Attributes, input.Name, &DrawPlan::Attribute::Name);
        field != plan.Attributes.end())
        return Source{.Stream = PerDrawStream, .Offset = field->Offset, .Type = field->Type};
    if (auto named =
            FindAttribute(mesh, [&](const VertexAttribute& attribute) { return attribute.Name == input.Name; }))
        return named;
    // The magenta stand-in takes the first attribute for a position.
    if (auto placed = FindAttribute(mesh, [&](const VertexAttribute& attribute) {
            return !shader.IsValid() || (input.ExplicitLocation && attribute.Location == input.Location);
        }))
        return placed;
    return FindByRole(input.Role, mesh);
}

/// Adds the stream of defaults if it is not there yet.
Source UseDefault(InputRole role, const Mesh& mesh, PipelineDesc& desc) {
    const std::uint32_t stream = GetDefaultsStream(mesh);
    desc.Streams.resize(stream + 1);
    return {.Stream = stream, .Offset = static_cast<std::uint32_t>(static_cast<int>(role) * sizeof InputDefaults[0])};
}

Error ExplainMissing(const InputInfo& input, const Mesh& mesh) {
    std::vector<std::string_view> names;
    for (const Ref<VertexBuffer>& buffer : mesh.GetVertexBuffers())
        for (const VertexAttribute& attribute : buffer->GetLayout().GetAttributes())
            if (!attribute.Name.empty())
                names.emplace_back(attribute.Name);
    return MakeError("the mesh has no attribute for the input '{}'{}.{}", input.Name,
                     input.ExplicitLocation ? fmt::format(" or for its location, {}", input.Location) : "",
                     SuggestName(input.Name, names));
}

Result<> MatchInputs(const ShaderState& shader, const DrawPlan& plan, const Mesh& mesh, PipelineDesc& desc) {
    for (const InputInfo& input : plan.Variant->Inputs) {
        if (!input.Used)
            continue;
        std::optional<Source> source = FindSource(input, shader, plan, mesh);
        if (!source && input.HasDefault)
            source = UseDefault(input.Role, mesh, desc);
        if (!source)
            return ExplainMissing(input, mesh);

        // The number of components may differ: missing ones are read as (0, 0, 0, 1).
        const DataTypeInfo& given = Describe(source->Type);
        const DataTypeInfo& wanted = Describe(input.Type);
        const ScalarKind wantedKind = wanted.Kind == ScalarKind::Bool ? ScalarKind::UInt : wanted.Kind;
        if (given.Kind != wantedKind || given.Columns != wanted.Columns)
            return MakeError("the input '{}' is a {}, but its data is a {}.", input.Name, wanted.Name, given.Name);
        const DataType column = given.Columns == 1 ? source->Type : *FindDataType(given.Kind, 1, given.Rows);
        for (std::uint32_t i = 0; i < given.Columns; ++i)
            desc.Inputs.push_back(
                {input.Location + i, source->Stream, source->Offset + i * given.GetColumnSize(), column});
    }
    return {};
}

Result<> MatchPrimitive(GeometryInput wanted, Primitive primitive) {
    using enum GeometryInput;
    constexpr std::array InputOf{Points,    Lines,          Lines,          Triangles,
                                 Triangles, LinesAdjacency, LinesAdjacency, TrianglesAdjacency};
    constexpr std::array Names{"", "points", "lines", "lines_adjacency", "triangles", "triangles_adjacency"};
    const GeometryInput given = InputOf[static_cast<std::size_t>(primitive)];
    if (wanted != None && wanted != given)
        return MakeError("its geometry stage takes {}, but the mesh is made of {}.", Names[static_cast<int>(wanted)],
                         Names[static_cast<int>(given)]);
    return {};
}

/// An output of fewer than four components has an undefined alpha in both APIs, so this blends as if it were one.
BlendMode WithOpaqueSource(BlendMode mode) {
    for (BlendFactor* const factor : {&mode.ColorEquation.Source, &mode.ColorEquation.Target}) {
        if (*factor == BlendFactor::SourceAlpha)
            *factor = BlendFactor::One;
        else if (*factor == BlendFactor::OneMinusSourceAlpha)
            *factor = BlendFactor::Zero;
    }
    return mode;
}

Result<> MatchOutputs(const ShaderState& shader, const PipelineRequest& request, PipelineDesc& desc) {
    // What a shader leaves unwritten is undefined in both APIs, so it is masked and keeps its value.
    desc.Colors.assign(desc.Target.ColorCount, {BlendMode::Opaque, ColorMask::None});
    for (const OutputInfo& output : shader.GetInterface()->Layout.Outputs) {
        if (!output.Used || output.Location >= desc.Target.ColorCount)
            continue;
        const PixelFormat format = desc.Target.Colors[output.Location];
        const DataTypeInfo& type = Describe(output.Type);
        if (type.Kind != GetSampledKind(format))
            return MakeError("the output '{}' is a {}, but target {} of '{}' is {}.", output.Name, type.Name,
                             output.Location, request.Target.GetName(), Describe(format).Name);

        ColorTargetState& color = desc.Colors[output.Location];
        const ColorMask& mask = request.State.Channels;
        const int channels = Describe(format).Channels;
        const auto isWritten = [&](int channel) { return channel < type.Rows || channel >= channels; };
        color.Channels = {mask.R, mask.G && isWritten(1), mask.B && isWritten(2), mask.A && isWritten(3)};
        if (request.State.Blend == BlendMode::Opaque || Describe(format).IsInteger())
            continue;
        if (!shader.GetCore().Device.CanBlend(format))
            return MakeError("this device cannot blend into '{}', which is {}.", request.Target.GetName(),
                             Describe(format).Name);
        color.Blend = type.Rows < 4 ? WithOpaqueSource(request.State.Blend) : request.State.Blend;
    }
    return {};
}

} // namespace

Result<PipelineDesc> DescribePipeline(const ShaderState& shader, const DrawPlan& plan, const PipelineRequest& request) {
    PipelineDesc desc;
    desc.Topology = request.Geometry.GetPrimitive();
    desc.Target = request.Target.GetFormat();
    desc.Depth = desc.Target.Depth ? request.State.Depth : DepthState::Off;
    desc.Stencil = request.State.Stencil;
    desc.Cull = request.State.Cull;
    desc.Wireframe = request.State.Wireframe;
    if (desc.Stencil.IsEnabled() && desc.Target.Depth != PixelFormat::DepthStencil) {
        shader.GetCore().Misuse.Warning("A material of '{}' uses the stencil, but '{}' has none.", shader.GetName(),
                                        request.Target.GetName());
        desc.Stencil = {};
    }

    desc.Streams.push_back({request.Merged ? plan.RecordSize : 0, VertexRate::PerInstance});
    for (const Ref<VertexBuffer>& buffer : request.Geometry.GetVertexBuffers())
        desc.Streams.push_back({buffer->GetLayout().GetStride(), buffer->GetLayout().GetRate()});

    Result<> matched = MatchInputs(shader, plan, request.Geometry, desc);
    if (matched)
        matched = MatchPrimitive(shader.GetInterface()->Layout.Geometry, desc.Topology);
    if (matched)
        matched = MatchOutputs(shader, request, desc);
    if (!matched)
        return matched.GetError();
    return desc;
}

SortClass ClassifyOrder(const PipelineDesc& pipeline, bool writesStorage) {
    const auto replacesAll = [](const ColorTargetState& color) {
        return color.Blend == BlendMode::Opaque && color.Channels == ColorMask{};
    };
    if (writesStorage || !pipeline.Depth.Write || pipeline.Stencil.IsEnabled() ||
        !std::ranges::all_of(pipeline.Colors, replacesAll))
        return SortClass::Fixed;
    switch (pipeline.Depth.Test) {
    case Compare::Less:
    case Compare::LessOrEqual: return SortClass::NearerWins;
    case Compare::Greater:
    case Compare::GreaterOrEqual: return SortClass::FartherWins;
    default: return SortClass::Fixed;
    }
}

} // namespace Facet
