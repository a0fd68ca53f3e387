#include "Harness/Process.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace Bench {
namespace {

std::vector<char*> ToPointers(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

void AddInheritedVariables(std::vector<std::string>& variables) {
    for (char** entry = environ; *entry; ++entry) {
        const std::string_view inherited = *entry;
        const std::string_view prefix = inherited.substr(0, inherited.find('=') + 1);
        if (std::ranges::none_of(variables, [&](const std::string& given) { return given.starts_with(prefix); }))
            variables.emplace_back(inherited);
    }
}

std::string ReadToEnd(int file) {
    std::string text;
    std::array<char, 4096> block{};
    for (ssize_t size = 0; (size = read(file, block.data(), block.size())) > 0;)
        text.append(block.data(), size);
    return text;
}

} // namespace

Facet::Result<std::string> RunProcess(std::vector<std::string> command, std::vector<std::string> variables) {
    const auto fail = [&](std::string_view cause) { return Facet::Error{fmt::format("{}: {}", command[0], cause)}; };
    AddInheritedVariables(variables);

    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return fail(std::strerror(errno));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t child = 0;
    const int error = posix_spawn(&child, command[0].c_str(), &actions, nullptr, ToPointers(command).data(),
                                  ToPointers(variables).data());
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    std::string output = ReadToEnd(ends[0]);
    close(ends[0]);
    if (error != 0)
        return fail(std::strerror(error));

    int status = 0;
    if (waitpid(child, &status, 0) != child)
        return fail(std::strerror(errno));
    if (WIFSIGNALED(status))
        return fail(strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) != 0)
        return fail(fmt::format("exit status {}", WEXITSTATUS(status)));
    return output;
}

} // namespace Bench
