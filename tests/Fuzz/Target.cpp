#include "Fuzz/Target.h"

#include <set>

namespace Facet::Testing {
namespace {

std::map<std::string, FuzzTarget>& GetRegistered() {
    static std::map<std::string, FuzzTarget> targets;
    return targets;
}

std::vector<FuzzInput> ReadInputs(const std::set<std::filesystem::path>& paths) {
    std::vector<FuzzInput> inputs;
    for (const std::filesystem::path& path : paths)
        if (Result<std::string> bytes = ReadFile(path, 1 << 24))
            inputs.push_back({ToUtf8(path.filename()), *std::move(bytes)});
    return inputs;
}

std::vector<FuzzInput> ReadInputFolder(const std::string& folder) {
    std::error_code missing;
    const std::filesystem::directory_iterator files(PathFromUtf8(FACET_SOURCE_DIR) / "tests/Fuzz" / folder, missing);
    return ReadInputs({begin(files), end(files)});
}

} // namespace

std::string_view FuzzInput::GetFile() const {
    return std::string_view(Bytes).substr(0, Bytes.find(NeighbourMark));
}

FileReader FuzzInput::GetReader() const {
    return [this](const std::filesystem::path& path) -> Result<std::string> {
        const std::string_view file = GetFile();
        if (ToUtf8(path) == Name)
            return std::string(file);
        if (file.size() == Bytes.size())
            return Error{"there is no such file"};
        return Bytes.substr(file.size() + NeighbourMark.size());
    };
}

std::vector<FuzzInput> FuzzTarget::ReadSamples() const {
    return InstalledSamples.empty() ? ReadInputFolder("Samples/" + Name)
                                    : ReadInputs({InstalledSamples.begin(), InstalledSamples.end()});
}

std::vector<FuzzInput> FuzzTarget::ReadFindings() const {
    return ReadInputFolder("Findings/" + Name);
}

FuzzRegistration::FuzzRegistration(FuzzTarget target) {
    const std::string name = target.Name;
    GetRegistered().emplace(name, std::move(target));
}

const std::map<std::string, FuzzTarget>& GetFuzzTargets() {
    return GetRegistered();
}

void Digest(std::uint64_t& hash, ByteView bytes) {
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    hash = hash * 31 + std::hash<std::string_view>()(text);
}

} // namespace Facet::Testing
