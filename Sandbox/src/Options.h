#pragma once

#include <Facet/Core/Color.h>
#include <Facet/Core/Result.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace Facet {
class Renderer3D;
struct SceneDesc;
enum class MeshElement : std::uint8_t;
enum class ToneMapping : std::uint8_t;
} // namespace Facet

namespace Sandbox {

enum ExitStatus : int { Done = 0, Failed = 1, BadUsage = 2 };

enum class BackendChoice : std::uint8_t { OpenGL, Vulkan, Null };

/// One of the names in Meshes.h, or else a file.
struct MeshChoice {
    std::string Name = "quad";
    std::filesystem::path File{};

    static MeshChoice OfFile(std::filesystem::path file) { return {"", std::move(file)}; }
    bool IsQuad() const { return Name == "quad"; }
    std::string GetTitle() const;
};

/// One `--set`.
struct Assignment {
    std::string Name;
    std::vector<double> Values;
};

/// One `--channel`.
struct ChannelChoice {
    std::string Pass;
    std::uint32_t Channel = 0;
    std::string Source;
};

/// How a model or a lit demo is lit and shown. What is not given stays as the scene has it.
struct Lighting {
    std::filesystem::path Environment{};
    std::optional<Facet::ToneMapping> ToneMapping{};
    std::optional<float> Exposure{};

    bool IsGiven() const { return !Environment.empty() || ToneMapping || Exposure; }
    Facet::Result<> ApplyTo(Facet::SceneDesc& desc, Facet::Renderer3D& scenes) const;
};

bool IsPictureFile(const std::filesystem::path& file);
bool IsEnvironmentFile(const std::filesystem::path& file);

/// The command line. Its paths are absolute, because Facet would take relative ones to be assets.
struct Options {
    std::string Demo; ///< Empty for the gallery, or for files.
    std::vector<std::filesystem::path> Shaders;
    std::vector<std::filesystem::path> Textures;
    std::vector<std::filesystem::path> IncludeFolders;
    std::vector<Assignment> Assignments;
    MeshChoice Mesh; ///< What the shaders draw. Without any, it is shown for itself.
    std::vector<ChannelChoice> Channels;
    std::optional<Facet::MeshElement> DrawMode;
    bool MarksNan = false;

    bool List = false;
    bool Check = false;
    BackendChoice Backend = BackendChoice::OpenGL;
    bool Headless = false;
    bool Validation = false;
    std::optional<glm::ivec2> Size;
    std::optional<std::uint64_t> Frames;
    double Time = 0.0;
    std::filesystem::path Screenshot;
    std::filesystem::path Sequence; ///< A folder for every frame.

    std::optional<glm::vec3> Orbit;
    std::optional<glm::vec3> Target;
    std::optional<float> Fov;
    std::optional<Facet::Color> Background;

    Sandbox::Lighting Lighting;
    bool NoAnimation = false;
    /// Whether a mesh is lit like a model, or shown with its flaws. By default, glTF files alone are models.
    std::optional<bool> AsModel;

    bool ShowsMesh() const { return Shaders.empty() && !Mesh.IsQuad(); }
    bool ShowsModel() const;
    bool HasFiles() const { return !Shaders.empty() || ShowsMesh(); }
    bool SavesPictures() const { return !Screenshot.empty() || !Sequence.empty(); }
    bool IsTransparent() const { return Background && Background->A == 0.0f; }

    /// Takes shaders, pictures and a mesh in place of the earlier ones. Pictures alone get a shader that shows them.
    /// An HDR picture beside a mesh is its environment.
    void Open(const std::vector<std::filesystem::path>& files);
};

/// The options, or the status to exit with once the help or an error has been printed.
std::variant<Options, ExitStatus> ParseCommandLine(int count, char** arguments);

} // namespace Sandbox
