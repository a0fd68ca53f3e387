#include <Facet/Core/Files.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>
#include <vector>

namespace Facet {
namespace {

namespace fs = std::filesystem;

/// Each module, with those that it may use directly. It may use what they may, too.
const std::map<std::string, std::vector<std::string>> Modules{
    {"Core", {}},
    {"Shaders", {"Core"}},
    {"Geometry", {"Core"}},
    {"Assets", {"Geometry"}},
    {"Renderer", {"Shaders", "Assets"}},
    {"Renderer2D", {"Renderer"}},
    {"Renderer3D", {"Renderer"}},
    {"Effects", {"Renderer"}},
    {"App", {"Renderer"}},
    {"ImGui", {"App"}},
    {"Platform", {"App"}},
};

/// The only files outside Platform that choose a backend: a default, and a command-line option.
const std::set<std::string> Choosers{"Engine/include/Facet/App/Application.h", "Engine/include/Facet/Facet.h",
                                     "Sandbox/src/Main.cpp"};

bool MayUse(const std::string& user, const std::string& used) {
    return user == used ||
           std::ranges::any_of(Modules.at(user), [&](const std::string& direct) { return MayUse(direct, used); });
}

struct Source {
    std::string Path;   ///< From the root of the project.
    std::string Module; ///< Empty outside the engine's modules.
    std::string Code;   ///< Without line comments.
    std::vector<std::string> Includes;
};

/// The folder that a path starts with, after `prefix`; empty if there is none.
std::string FolderAfter(std::string_view prefix, const std::string& path) {
    const std::size_t end = path.find('/', prefix.size());
    return path.starts_with(prefix) && end != std::string::npos ? path.substr(prefix.size(), end - prefix.size()) : "";
}

std::string PublicModuleOf(const std::string& include) {
    return FolderAfter("Facet/", include);
}

bool IsEnginePrivate(const std::string& include) {
    return fs::exists(PathFromUtf8(FACET_SOURCE_DIR) / "Engine/src" / include) ||
           include.find("../") != std::string::npos;
}

std::vector<Source> ReadSources(std::initializer_list<const char*> folders) {
    const fs::path root = PathFromUtf8(FACET_SOURCE_DIR);
    std::vector<Source> sources;
    for (const char* const folder : folders) {
        std::error_code missing;
        for (const fs::path& file : fs::recursive_directory_iterator(root / folder, missing)) {
            if (file.extension() != ".cpp" && file.extension() != ".h")
                continue;
            Source& source = sources.emplace_back();
            source.Path = file.lexically_relative(root).generic_string();
            source.Module = FolderAfter("Engine/src/", source.Path) + FolderAfter("Engine/include/Facet/", source.Path);
            std::ifstream stream(file);
            for (std::string line; std::getline(stream, line);) {
                source.Code += line.substr(0, line.find("//")) + '\n';
                if (!line.starts_with("#include"))
                    continue;
                const std::size_t start = line.find_first_of("<\"") + 1;
                source.Includes.push_back(line.substr(start, line.find_first_of(">\"", start) - start));
            }
        }
    }
    EXPECT_FALSE(sources.empty());
    return sources;
}

TEST(Architecture, DependenciesBetweenModulesPointOneWay) {
    for (const Source& source : ReadSources({"Engine"})) {
        if (source.Module.empty())
            continue;
        ASSERT_TRUE(Modules.contains(source.Module)) << source.Path;
        for (const std::string& include : source.Includes) {
            const bool isPrivate = IsEnginePrivate(include);
            const std::string used = isPrivate ? FolderAfter("", include) : PublicModuleOf(include);
            // The operating system is at hand to every module, like the standard library.
            if (used.empty() || include.starts_with("Platform/System/") ||
                (include == "Facet/Platform/Backends.h" && Choosers.contains(source.Path)))
                continue;
            EXPECT_TRUE(MayUse(source.Module, used)) << source.Path << " includes " << include;
            // What Facet's backends and renderers need from the Renderer module, a game's own need too.
            EXPECT_FALSE(isPrivate && used == "Renderer" && source.Module != used)
                << source.Path << " includes " << include;
        }
    }
}

TEST(Architecture, PublicHeadersShowOnlyFacetGlmAndTheStandardLibrary) {
    for (const Source& source : ReadSources({"Engine/include"}))
        for (const std::string& include : source.Includes)
            EXPECT_TRUE(include.starts_with("Facet/") || include.starts_with("glm/") ||
                        include.find_first_of("./") == std::string::npos ||
                        (source.Module == "ImGui" && include == "imgui.h"))
                << source.Path << " includes " << include;
}

TEST(Architecture, TheSandboxAndTheConformanceSuiteUsePublicHeadersAlone) {
    for (const Source& source : ReadSources({"Sandbox", "tests/Conformance"}))
        for (const std::string& include : source.Includes)
            EXPECT_FALSE(IsEnginePrivate(include)) << source.Path << " includes " << include;
}

TEST(Architecture, OnlyPlatformCodeSeesANativeApi) {
    for (const Source& source : ReadSources({"Engine", "Sandbox"}))
        for (const std::string& include : source.Includes)
            for (const char* const native : {"glad/", "GL/", "EGL/", "KHR/", "vulkan/", "volk", "GLFW/", "X11/", "sys/",
                                             "windows.h", "unistd.h", "dlfcn.h", "pthread.h", "fcntl.h"})
                EXPECT_FALSE(include.starts_with(native) && source.Module != "Platform")
                    << source.Path << " includes " << include;
}

TEST(Architecture, NoCodeOutsidePlatformAsksWhichBackendItIsOn) {
    for (const Source& source : ReadSources({"Engine", "Sandbox"})) {
        if (source.Module == "Platform" || Choosers.contains(source.Path))
            continue;
        for (const char* const sign :
             {"OpenGLBackend", "VulkanBackend", "NullBackend", "\"OpenGL\"", "\"Vulkan\"", "\"Null\"",
              "WindowKind::OpenGL", "WindowKind::Vulkan", "FACET_OPENGL", "FACET_VULKAN"})
            EXPECT_EQ(source.Code.find(sign), std::string::npos) << source.Path << " names " << sign;
    }
}

} // namespace
} // namespace Facet
