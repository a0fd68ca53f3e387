#pragma once

#include <Facet/Renderer/Material.h>

#include <algorithm>
#include <string>
#include <vector>

namespace Facet {

/// The entry of that name, or else a new one, moved to the end so that the list stays in the order of setting.
template <class Entry>
Entry& TouchEntry(std::vector<Entry>& entries, std::string_view name) {
    const auto found = std::find_if(entries.begin(), entries.end(), [&](const Entry& e) { return e.Name == name; });
    if (found == entries.end())
        entries.emplace_back().Name = name;
    else
        std::rotate(found, found + 1, entries.end());
    return entries.back();
}

/// A uniform's value as the game gave it.
struct UniformValue {
    std::string Name;
    DataType Type = DataType::Float;
    std::vector<std::uint32_t> Words;

    /// Sets the material's uniform of this name, if it has one, whatever its type has become. Numbers are converted,
    /// a scalar fills a vector, and components that the value lacks keep the initialiser's.
    void ConvertInto(Material& material) const;
};

} // namespace Facet
