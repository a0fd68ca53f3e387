#pragma once

#include <Facet/Assets/Import/ModelLoader.h>

#include <array>

namespace Facet {

Result<std::string> ReadModelFile(const std::filesystem::path& path, const ModelOptions& options);

/// A file that is being loaded.
class ModelFile {
public:
    ModelFile(std::filesystem::path path, std::string_view bytes, const ModelOptions& options)
        : m_Path(std::move(path)), m_Bytes(bytes), m_Options(options) {}

    const std::filesystem::path& GetPath() const { return m_Path; }
    std::string_view GetBytes() const { return m_Bytes; }
    const ModelOptions& GetOptions() const { return m_Options; }

    /// Reads a file by its path from this one's folder.
    Result<std::string> ReadNeighbour(const std::filesystem::path& relative) const;
    /// Like it, for a name that was right on its author's machine: with either slash, in another letter case, or in a
    /// folder that is gone, in which case it is sought beside this file and in `textures`.
    Result<std::string> FindNeighbour(std::string name) const;

    /// Reports the part that is done. False once the load is cancelled: the format then returns any error.
    bool Report(float done);
    bool IsCancelled() const { return m_Cancelled; }

private:
    std::filesystem::path m_Path;
    std::string_view m_Bytes;
    const ModelOptions& m_Options;
    float m_Done = 0.0f;
    bool m_Cancelled = false;
};

/// A row of the loader's table. Errors give the cause alone; the loader adds the file, and catches exceptions.
struct ModelFormat {
    std::string_view Name;
    std::array<std::string_view, 2> Extensions; ///< In lower case, with the dot.
    bool (*Recognises)(std::string_view bytes);
    Result<Model> (*Load)(ModelFile& file);
    /// For a format that has more than triangles.
    Result<PolygonMesh> (*LoadPolygons)(ModelFile& file) = nullptr;
};

} // namespace Facet
