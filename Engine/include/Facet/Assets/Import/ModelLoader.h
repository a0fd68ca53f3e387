#pragma once

#include <Facet/Assets/Model.h>
#include <Facet/Core/Files.h>
#include <Facet/Geometry/PolygonMesh.h>

// Nothing here needs a GPU, and all of it may run on any thread. The content tells the format, or else the extension,
// in any letter case. Errors name the file and the cause.
namespace Facet {

/// The limit on a model file, and on each file that it names.
inline constexpr std::size_t MaxModelBytes = std::size_t{2} << 30;

struct ModelOptions {
    /// Reads the file, and those that it names: materials, buffers and pictures. By default, from disk.
    FileReader Reader{};
    /// Called on the loading thread with the part that is done, rising from 0 to 1. Returning false cancels the load.
    std::function<bool(float)> Progress{};
    /// Which of a glTF file's scenes to load. By default the one that the file names, or else its first.
    std::optional<std::uint32_t> Scene{};
};

Result<Model> TryLoadModel(const std::filesystem::path& path, const ModelOptions& options = {});
/// From memory. `name` stands for the file in messages, and the files that it names are sought beside it.
Result<Model> TryDecodeModel(ByteView file, const std::filesystem::path& name, const ModelOptions& options = {});

/// The faces as the file wrote them, neither triangulated nor welded, with the nodes' transforms applied.
Result<PolygonMesh> TryLoadPolygons(const std::filesystem::path& path, const ModelOptions& options = {});

/// Whether the extension is that of a format that loads.
bool IsModelFile(const std::filesystem::path& path);

/// A model in its nodes' own pose, without skinning or morphing, as one mesh with its materials' colours in its vertex
/// colours. Lines and points are kept only if there is nothing of a higher dimension.
MeshData FlattenModel(const Model& model);

/// A part of a model, and where it is in the nodes' own pose.
struct PlacedPart {
    const ModelPart* Part = nullptr;
    glm::mat4 Transform{1.0f};
};

/// Once for each node and instance that shows a part.
std::vector<PlacedPart> PlaceParts(const Model& model);

} // namespace Facet
