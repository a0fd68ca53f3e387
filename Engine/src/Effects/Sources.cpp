#include "Effects/Sources.h"

#include <Facet/Core/LetterCase.h>

#include "Core/Format.h"
#include "Core/Hash.h"
#include "Core/Listing.h"
#include "Shaders/Limits.h"
#include "Shaders/PassNames.h"

#include <map>

namespace Facet {
namespace {

namespace fs = std::filesystem;

/// The files of one Shadertoy shader, by role. More than one for a role is a mistake.
using Project = std::map<PassRole, std::vector<fs::path>>;

std::optional<PassFile> FindPass(const fs::path& file) {
    return FindPassInName(ToUtf8(file.stem()));
}

/// `Sea.glsl` is the Image that goes with `Sea.bufA.glsl`, and `main.glsl` the one that goes with `bufA.glsl`.
Project Gather(std::span<const fs::path> files, const std::string& name) {
    Project project;
    std::vector<fs::path> namesakes;
    for (const fs::path& file : files) {
        const std::optional<PassFile> pass = FindPass(file);
        if (pass && pass->Project == name)
            project[pass->Role].push_back(file);
        else if (ToLowerCase(ToUtf8(file.stem())) == (name.empty() ? "main" : name))
            namesakes.push_back(file);
    }
    if (!namesakes.empty())
        project.emplace(PassRole::Image, namesakes);
    return project;
}

fs::path MakeListing(const fs::path& folder, const fs::path& extension) {
    std::error_code error;
    return (fs::absolute(folder.empty() ? "." : folder, error) / "*").concat(extension.native());
}

/// Only files with that extension, if there is one, so that a screenshot or an editor's backup causes no reload.
FileSnapshot WatchFolder(const fs::path& folder, const fs::path& extension) {
    const fs::path listing = MakeListing(folder, extension);
    return {listing, HashContent(JoinNames(ListFiles(listing)))};
}

std::vector<fs::path> ListShaders(const fs::path& folder, const fs::path& otherExtension) {
    std::vector<fs::path> files;
    for (const fs::path& file : ListFiles(MakeListing(folder, "")))
        if (HasShaderExtension(file) || file.extension() == otherExtension)
            files.push_back(folder / file.filename());
    return files;
}

/// `image.glsl` and `common.glsl` are also everyday names for files that have nothing to do with each other.
bool IsShadertoy(const Project& project, const FileReader& reader) {
    return project.contains(PassRole::Image) && std::ranges::any_of(project, [&](const auto& entry) {
               const fs::path& file = entry.second.front();
               const Result<std::string> text = reader ? reader(file) : ReadFile(file, Glsl::Limits::FileSize);
               return text && text->find("mainImage") != text->npos;
           });
}

void Adopt(const Project& project, EffectSources& sources) {
    for (const auto& [role, files] : project) {
        const std::string name(GetPassName(role));
        const auto say = [&, &file = files.back()](bool isError, const std::string& message) {
            sources.Diagnostics.push_back({isError, ToUtf8(file), 0, message, ""});
        };
        if (role > PassRole::Common)
            say(false, fmt::format("Shadertoy's {} pass is not supported, and does not run", name));
        else if (files.size() > 1)
            say(true, fmt::format("this and '{}' are both the {} pass", ToUtf8(files.front().filename()), name));
        else if (role == PassRole::Common)
            sources.Common = {files.front()};
        else
            (IsBuffer(role) ? sources.Buffers.emplace_back() : sources.Image) = {name, files};
    }
}

void FindInFolder(const fs::path& folder, EffectSources& sources) {
    sources.Watched = {WatchFolder(folder, "")};
    const std::vector<fs::path> files = ListShaders(folder, ".txt");
    std::map<std::string, Project> projects;
    std::vector<fs::path> others;
    for (const fs::path& file : files) {
        if (const std::optional<PassFile> pass = FindPass(file); pass && !projects.contains(pass->Project))
            projects.emplace(pass->Project, Gather(files, pass->Project));
        else if (!pass && HasShaderExtension(file))
            others.push_back(file);
    }
    if (others.size() == 1 && (projects.empty() || projects.contains("")))
        projects[""].emplace(PassRole::Image, others);
    std::erase_if(projects, [](const auto& entry) { return !entry.second.contains(PassRole::Image); });

    if (projects.size() != 1) {
        const char* const cause = projects.empty() ? "no Image pass, such as Image.glsl" : "several Image passes";
        sources.Diagnostics.push_back(
            {true, ToUtf8(folder), 0, fmt::format("this folder has {}; name a file", cause), ""});
        return;
    }
    const Project& project = projects.begin()->second;
    Adopt(project, sources);
    sources.Watched = {WatchFolder(folder, project.at(PassRole::Image).front().extension())};
}

} // namespace

EffectSources FindSources(const ShaderFiles& files, const FileReader& reader) {
    EffectSources sources{.Image = {"Image", files.Paths}};
    for (const fs::path& path : files.Paths)
        sources.Name += (sources.Name.empty() ? "" : ", ") + ToUtf8(path);
    if (files.Paths.empty())
        return sources;

    const fs::path& first = files.Paths.front();
    const bool lists = files.Paths.size() == 1 && !reader;
    if (std::error_code error; lists && fs::is_directory(first, error)) {
        FindInFolder(first, sources);
        return sources;
    }
    const std::optional<PassFile> pass = FindPass(first);
    const std::string stem = ToLowerCase(ToUtf8(first.stem()));
    if (pass ? pass->Role > PassRole::Common : !HasShaderExtension(first))
        return sources;

    if (lists)
        sources.Watched = {WatchFolder(first.parent_path(), first.extension())};
    Project project =
        Gather(lists ? ListShaders(first.parent_path(), first.extension()) : files.Paths, pass ? pass->Project
                                                                                          : stem == "main" ? ""
                                                                                                           : stem);
    const auto differs = [&](const fs::path& file) { return file.extension() != first.extension(); };
    for (auto& [role, namesakes] : project)
        if (!std::ranges::all_of(namesakes, differs))
            std::erase_if(namesakes, differs);
    const bool isMember = std::ranges::any_of(project, [&](const auto& entry) {
        return std::ranges::count(entry.second, first.filename(), &fs::path::filename) > 0;
    });
    if (project.size() > 1 && isMember && IsShadertoy(project, reader))
        Adopt(project, sources);
    return sources;
}

EffectSources FindSources(const EffectStrings& strings) {
    EffectSources sources{strings.Name};
    const auto nameOf = [&](PassRole role) { return fmt::format("{} ({})", strings.Name, GetPassName(role)); };
    if (!strings.Common.empty())
        sources.Common = {PathFromUtf8(nameOf(PassRole::Common)), strings.Common};
    for (std::size_t index = 0; index < strings.Buffers.size(); ++index) {
        const auto role = static_cast<PassRole>(index);
        if (!strings.Buffers[index].empty())
            sources.Buffers.push_back(
                {std::string(GetPassName(role)), {}, {.Name = nameOf(role), .Text = strings.Buffers[index]}});
    }
    sources.Image.Strings = {.Name = strings.Name, .Text = strings.Image};
    return sources;
}

} // namespace Facet
