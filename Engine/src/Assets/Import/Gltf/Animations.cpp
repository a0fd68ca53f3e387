#include "Assets/Import/Gltf/Animations.h"

#include <algorithm>

namespace Facet::Gltf {
namespace {

using Property = AnimationTrack::Property;
using Interpolation = AnimationTrack::Interpolation;

std::optional<Property> FindProperty(std::string_view path) {
    // In the order of Property.
    constexpr std::array<std::string_view, 4> Paths{"translation", "rotation", "scale", "weights"};
    const auto found = std::ranges::find(Paths, path);
    return found == Paths.end() ? std::nullopt : std::optional(static_cast<Property>(found - Paths.begin()));
}

Interpolation ReadInterpolation(std::string_view name) {
    if (name == "LINEAR")
        return Interpolation::Linear;
    if (name == "STEP")
        return Interpolation::Step;
    if (name == "CUBICSPLINE")
        return Interpolation::CubicSpline;
    Refuse("glTF has no interpolation '{:.40}'", name);
}

std::vector<float> ReadTimes(Document& document, int accessor) {
    std::vector<float> times = document.Read<float>(document.GetAccessor(accessor), "times");
    CheckFinite(times, "times");
    if (!std::ranges::is_sorted(times))
        Refuse("its times do not rise");
    return times;
}

std::vector<float> ReadValues(Document& document, int index, const AnimationTrack& track, std::size_t width) {
    const Accessor& accessor = document.GetAccessor(index);
    const std::size_t needed = track.Times.size() * width * (track.Between == Interpolation::CubicSpline ? 3 : 1);
    if (accessor.Count * accessor.Width != needed)
        Refuse("accessor {} has {} numbers, but {} keys need {}", index, accessor.Count * accessor.Width,
               track.Times.size(), needed);
    document.Charge(needed, sizeof(float));
    std::vector<float> values(needed);
    accessor.Read({}, values.data(), accessor.Width);
    CheckFinite(values, "values");
    return values;
}

void ReadChannel(Document& document, const tinygltf::Animation& source, const tinygltf::AnimationChannel& channel,
                 const NodeTree& tree, Model& model) {
    const tinygltf::AnimationSampler& sampler = At(source.samplers, channel.sampler, "sampler");
    const std::optional<Property> property = FindProperty(channel.target_path);
    if (!property || !At(tree.Places, channel.target_node, "node"))
        return;
    const std::uint32_t place = *At(tree.Places, channel.target_node, "node");
    ModelNode& node = model.Nodes[place];
    const std::size_t width =
        property == Property::MorphWeights ? node.MorphWeights.size() : (property == Property::Rotation ? 4 : 3);
    AnimationTrack track{place, *property, ReadInterpolation(sampler.interpolation),
                         ReadTimes(document, sampler.input)};
    if (width == 0 || track.Times.empty())
        return;
    track.Values = ReadValues(document, sampler.output, track, width);
    if (property != Property::MorphWeights)
        node.Matrix.reset();

    Animation& animation = model.Animations.back();
    animation.Duration = std::max(animation.Duration, track.Times.back());
    animation.Tracks.push_back(std::move(track));
}

} // namespace

void ReadAnimations(Document& document, Model& model, const NodeTree& tree) {
    for (const tinygltf::Animation& source : document.Objects.animations) {
        model.Animations.push_back({.Name = source.name});
        Within("animation", model.Animations.size() - 1, [&] {
            for (std::size_t index = 0; index < source.channels.size(); ++index)
                Within("channel", index, [&] { ReadChannel(document, source, source.channels[index], tree, model); });
        });
    }
}

} // namespace Facet::Gltf
