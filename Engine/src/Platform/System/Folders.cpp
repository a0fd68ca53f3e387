#include <Facet/Core/Files.h>

#include <cstdlib>

#ifdef _WIN32
#include <windows.h>
#endif

namespace Facet {

#ifdef _WIN32

std::filesystem::path GetExecutableFolder() {
    constexpr DWORD LongestPath = 32768;
    std::wstring path(LongestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), LongestPath));
    return std::filesystem::path(path).parent_path();
}

std::filesystem::path GetCacheFolder() {
    const wchar_t* const folder = _wgetenv(L"LOCALAPPDATA");
    return folder && *folder ? std::filesystem::path(folder) / "Facet" / "Cache" : std::filesystem::path();
}

#else

std::filesystem::path GetExecutableFolder() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
}

std::filesystem::path GetCacheFolder() {
    // The XDG base directory specification has relative paths ignored.
    if (const char* const caches = std::getenv("XDG_CACHE_HOME"); caches && *caches == '/')
        return std::filesystem::path(caches) / "facet";
    if (const char* const home = std::getenv("HOME"); home && *home == '/')
        return std::filesystem::path(home) / ".cache" / "facet";
    return {};
}

#endif

} // namespace Facet
