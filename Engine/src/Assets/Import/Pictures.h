#pragma once

#include "Assets/Import/ModelFormat.h"

#include <map>

namespace Facet {

/// Gathers the pictures of a model's materials, each once. One that cannot be had gives a warning.
class Pictures {
public:
    Pictures(ModelFile& file, Model& model) : m_File(file), m_Model(model) {}

    /// From `embedded` if there is any, and else from the file of that name.
    std::optional<std::uint32_t> Load(const std::string& name, ByteView embedded = {});

    /// Files put both heights and normals in their bump maps: a grey one is turned into normals.
    std::uint32_t AsNormals(std::uint32_t bump);
    /// The colours, or white, with the alpha of `opacity`; or with its brightness if it is opaque.
    std::uint32_t WithOpacity(std::optional<std::uint32_t> colors, std::uint32_t opacity);

private:
    std::uint32_t Add(std::string name, Image picture);

    ModelFile& m_File;
    Model& m_Model;
    std::map<std::string, std::optional<std::uint32_t>> m_Loaded;
    std::map<std::uint32_t, std::uint32_t> m_Normals;
    std::map<std::pair<std::optional<std::uint32_t>, std::uint32_t>, std::uint32_t> m_CutOuts;
};

} // namespace Facet
