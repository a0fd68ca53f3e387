#include "Assets/Import/Gltf/Images.h"

#include "Assets/Import/Gltf/Limits.h"
#include "Assets/Import/Gltf/Uri.h"

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

namespace Facet::Gltf {
namespace {

/// The images that maps use, grouped by where their bytes are: exporters repeat an image for each use.
std::vector<std::vector<std::uint32_t>> FindUsedImages(const Document& document, const Model& model) {
    std::set<std::uint32_t> used;
    for (const ModelMaterial& material : model.Materials) {
        for (const std::optional<ModelMap>& map : material.Maps) {
            if (map)
                used.insert(map->Image);
        }
    }
    std::vector<std::vector<std::uint32_t>> groups;
    std::map<std::pair<int, std::string_view>, std::size_t> groupBySource;
    for (const std::uint32_t index : used) {
        const tinygltf::Image& image = document.Objects.images[index];
        const auto [group, isNew] = groupBySource.try_emplace({image.bufferView, image.uri}, groups.size());
        if (isNew)
            groups.emplace_back();
        groups[group->second].push_back(index);
    }
    return groups;
}

std::string GetName(const Document& document, std::uint32_t index) {
    const tinygltf::Image& image = document.Objects.images[index];
    if (!image.uri.empty() && !IsDataUri(image.uri))
        return image.uri;
    return image.name.empty() ? fmt::format("image {}", index) : image.name;
}

/// Files are read on this thread, as the game's reader need not be fit for another.
std::future<Result<Image>> StartDecoding(Document& document, std::uint32_t index) {
    constexpr std::launch Anywhere = std::launch::async | std::launch::deferred;
    const tinygltf::Image& image = document.Objects.images[index];
    const auto decode = [name = GetName(document, index)](const auto& bytes) { return TryDecodeImage(bytes, name); };
    if (image.bufferView >= 0)
        return std::async(Anywhere, decode, Within("image", index, [&] { return document.GetView(image.bufferView); }));
    try {
        if (image.uri.empty())
            Refuse("it has neither a URI nor a buffer view");
        return std::async(Anywhere, decode, document.ReadUri(image.uri));
    } catch (const Refusal& refusal) {
        return std::async(std::launch::deferred, [cause = refusal.Cause] { return Result<Image>(Error{cause}); });
    }
}

void Renumber(Model& model, const std::vector<std::optional<std::uint32_t>>& places) {
    for (ModelMaterial& material : model.Materials) {
        // Its factor is nearly always white, and would make the whole surface glow.
        if (const auto& emissive = material.Maps[static_cast<std::size_t>(SurfaceMap::Emissive)];
            emissive && !places[emissive->Image])
            material.Factors.Emissive = glm::vec3(0.0f);
        for (std::optional<ModelMap>& map : material.Maps) {
            if (map && places[map->Image])
                map->Image = *places[map->Image];
            else
                map.reset();
        }
    }
}

} // namespace

void ReadImages(Document& document, Model& model, float done) {
    const std::vector<std::vector<std::uint32_t>> groups = FindUsedImages(document, model);
    const std::size_t atOnce = std::clamp(std::thread::hardware_concurrency(), 2U, 8U);
    std::vector<std::optional<std::uint32_t>> places(document.Objects.images.size());
    std::deque<std::future<Result<Image>>> running;
    std::uint64_t pixelBytes = 0;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        while (running.size() < atOnce && group + running.size() < groups.size())
            running.push_back(StartDecoding(document, groups[group + running.size()].front()));
        Result<Image> image = running.front().get();
        running.pop_front();
        if (image) {
            pixelBytes += image->Pixels.size();
            if (pixelBytes > MaxPixelBytes)
                Refuse("its images are too large together; the limit is {} bytes of pixels", MaxPixelBytes);
            for (const std::uint32_t index : groups[group])
                places[index] = static_cast<std::uint32_t>(model.Images.size());
            model.Images.push_back({GetName(document, groups[group].front()), *std::move(image)});
        } else {
            document.Warn(fmt::format("Image {} is left out: {}", groups[group].front(), image.GetError().Message));
        }
        document.Report(done + (1.0f - done) * static_cast<float>(group + 1) / static_cast<float>(groups.size()));
    }
    Renumber(model, places);
}

} // namespace Facet::Gltf
