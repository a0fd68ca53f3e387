#include "Sandbox/SandboxProcess.h"

#include <Facet/Core/Files.h>

#include <gmock/gmock.h>

#include <cstdlib>

namespace Facet::Testing {
namespace {

std::string Quote(const std::filesystem::path& path) {
    std::string quoted = "'";
    for (const char letter : ToUtf8(path))
        quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    return quoted + "'";
}

} // namespace

Outcome SandboxProcess::Launch(const std::string& arguments, const std::string& environment) const {
    const std::filesystem::path& folder = Folder.GetPath();
    const std::string command = "cd " + Quote(folder) + " && env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_SESSION_TYPE " +
                                "XDG_RUNTIME_DIR=\"$PWD\" XDG_CACHE_HOME=\"$PWD/cache\" " + environment + " " +
                                Quote(GetExecutableFolder() / "Sandbox") + " " + arguments + " >output 2>errors";
    const int status = std::system(command.c_str());
    constexpr std::size_t Limit = 1 << 24;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128, *ReadFile(folder / "output", Limit),
            *ReadFile(folder / "errors", Limit)};
}

Image SandboxProcess::Shoot(const std::string& arguments) const {
    const std::filesystem::path file = Folder.GetPath() / "shot.png";
    std::filesystem::remove(file);
    const Outcome outcome = Launch(arguments + " --headless --validate --screenshot shot.png");
    EXPECT_EQ(outcome.Status, 0) << outcome.Errors;
    EXPECT_THAT(outcome.Errors, testing::Not(testing::HasSubstr("[Facet] warning")));
    const Result<Image> image = TryLoadImage(file);
    return image ? *image : Image{};
}

} // namespace Facet::Testing
