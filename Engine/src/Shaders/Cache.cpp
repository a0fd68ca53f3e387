#include "Shaders/Cache.h"

#include "Core/Hash.h"
#include "Shaders/Output/Targets.h"

#include <ranges>
#include <tuple>

namespace Facet::Glsl {
namespace {

/// Raise this with any change to what Program/ and Output/ produce, or to the fields below.
constexpr std::uint32_t ProductVersion = 13;
constexpr std::string_view Extension = ".facetshader";

template <class T, class Wanted>
concept Is = std::same_as<std::remove_const_t<T>, Wanted>;

// Each structured binding stops compiling when its struct gains a field, so none can be forgotten.
auto GetFields(Is<UniformInfo> auto& value) {
    auto& [a, b, c, d, e, f, g, h, i, j, k] = value;
    return std::tie(a, b, c, d, e, f, g, h, i, j, k);
}
auto GetFields(Is<BlockInfo> auto& value) {
    auto& [a, b, c, d, e, f, g, h, i] = value;
    return std::tie(a, b, c, d, e, f, g, h, i);
}
auto GetFields(Is<TextureInfo> auto& value) {
    auto& [a, b, c, d, e, f, g, h, i, j, k, l] = value;
    return std::tie(a, b, c, d, e, f, g, h, i, j, k, l);
}
auto GetFields(Is<InputInfo> auto& value) {
    auto& [a, b, c, d, e, f, g, h] = value;
    return std::tie(a, b, c, d, e, f, g, h);
}
auto GetFields(Is<InputBinding> auto& value) {
    auto& [a, b] = value;
    return std::tie(a, b);
}
auto GetFields(Is<OutputInfo> auto& value) {
    auto& [a, b, c, d] = value;
    return std::tie(a, b, c, d);
}
auto GetFields(Is<ShaderLayout> auto& value) {
    auto& [a, b, c, d, e, f, g, h, i] = value;
    return std::tie(a, b, c, d, e, f, g, h, i);
}
template <class T>
    requires Is<T, CompiledStage> || Is<T, Message> || Is<T, Product> || Is<T, UniformBinding>
auto GetFields(T& value) {
    auto& [a, b, c] = value;
    return std::tie(a, b, c);
}

template <class T>
concept Bytes = std::has_unique_object_representations_v<T> && !std::ranges::view<T>;

template <class T>
void Write(std::string& bytes, const T& value) {
    if constexpr (Bytes<T>) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::ranges::range<T>) {
        Write(bytes, static_cast<std::uint32_t>(value.size()));
        if constexpr (Bytes<typename T::value_type>)
            bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof(value[0]));
        else
            for (const auto& element : value)
                Write(bytes, element);
    } else if constexpr (requires { value.has_value(); }) {
        Write(bytes, value.has_value());
        Write(bytes, value.value_or(0));
    } else {
        std::apply([&](const auto&... fields) { (Write(bytes, fields), ...); }, GetFields(value));
    }
}

bool Take(std::string_view& bytes, void* target, std::size_t size) {
    if (size > bytes.size())
        return false;
    bytes.remove_prefix(bytes.copy(static_cast<char*>(target), size));
    return true;
}

template <class T>
bool Read(std::string_view& bytes, T& value) {
    if constexpr (Bytes<T>) {
        return Take(bytes, &value, sizeof value);
    } else if constexpr (std::ranges::range<T>) {
        std::uint32_t size = 0;
        if (!Read(bytes, size) || size > bytes.size())
            return false;
        value.resize(size);
        if constexpr (Bytes<typename T::value_type>)
            return Take(bytes, value.data(), size * sizeof(value[0]));
        else
            return std::ranges::all_of(value, [&](auto& element) { return Read(bytes, element); });
    } else if constexpr (requires { value.has_value(); }) {
        bool present = false;
        const bool whole = Read(bytes, present) && Read(bytes, value.emplace());
        if (!present)
            value.reset();
        return whole;
    } else {
        return std::apply([&](auto&... fields) { return (Read(bytes, fields) && ...); }, GetFields(value));
    }
}

/// Removes our oldest files until `room` more bytes fit.
void MakeRoom(const std::filesystem::path& folder, std::uintmax_t room) {
    std::vector<std::tuple<std::filesystem::file_time_type, std::uintmax_t, std::filesystem::path>> files;
    std::uintmax_t total = room;
    std::error_code error;
    for (std::filesystem::directory_iterator file(folder, error), end; file != end; file.increment(error)) {
        // Also finds the drafts of a writer that was killed.
        if (ToUtf8(file->path().filename()).find(Extension) == std::string::npos)
            continue;
        if (const std::uintmax_t size = file->file_size(error); !error) {
            files.emplace_back(file->last_write_time(error), size, file->path());
            total += size;
        }
    }
    std::ranges::sort(files);
    for (const auto& [time, size, path] : files)
        if (total > CacheEntry::SubfolderSize && std::filesystem::remove(path, error))
            total -= size;
}

} // namespace

CacheEntry::CacheEntry(const ShaderSnapshot& snapshot, std::span<const std::string> movedUniforms) {
    if (snapshot.CacheFolder.empty())
        return;
    std::string content = fmt::format("{} {} {};", ProductVersion, GetGlslangVersion(), GetCrossCompilerVersion());
    Write(content, movedUniforms);
    for (const StageSource& stage : snapshot.Stages) {
        Write(content, stage.Stage);
        Write(content, stage.Version);
        Write(content, stage.Start);
        Write(content, std::array{stage.IsLegacy, stage.IsStandIn});
        Write(content, stage.Uniforms);
        Write(content, stage.Inputs);
        Write(content, stage.RectangleSamplers);
        Write(content, stage.Code.size());
        for (const Token& token : stage.Code) {
            Write(content, token.Text);
            Write(content, token.Where); // Warnings are kept, and name lines.
        }
    }
    const auto [high, low] = HashContentWide(content);
    m_Key = fmt::format("{:016x}{:016x}", high, low);
    m_Path = snapshot.CacheFolder / m_Key.substr(0, 1) / (m_Key + std::string(Extension));
}

// A file is a checksum of the rest, the key, and the product.
std::optional<Product> CacheEntry::Load() const {
    if (m_Path.empty())
        return std::nullopt;
    const Result<std::string> file = ReadFile(m_Path, SubfolderSize);
    std::string_view bytes = file ? std::string_view(*file) : "";
    std::uint64_t checksum = 0;
    std::string key;
    Product product;
    if (Read(bytes, checksum) && checksum == HashContent(bytes) && Read(bytes, key) && key == m_Key &&
        Read(bytes, product))
        return product;
    return std::nullopt;
}

void CacheEntry::Store(const Product& product) const {
    if (m_Path.empty())
        return;
    std::string body;
    Write(body, m_Key);
    Write(body, product);
    std::string file;
    Write(file, HashContent(body));
    file += body;
    if (file.size() > SubfolderSize)
        return;
    MakeRoom(m_Path.parent_path(), file.size());
    std::ignore = WriteFile(m_Path, file);
}

} // namespace Facet::Glsl
