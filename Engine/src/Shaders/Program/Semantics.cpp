#include "Shaders/Program/Program.h"

namespace Facet::Glsl {
namespace {

struct SuppliedName {
    std::string_view Name; ///< In lower case, without underscores or prefix.
    Semantic Meaning;
};

constexpr auto SuppliedNames = std::to_array<SuppliedName>({
    {"model", Semantic::Model},
    {"modelmatrix", Semantic::Model},
    {"transform", Semantic::Model},
    {"view", Semantic::View},
    {"viewmatrix", Semantic::View},
    {"projection", Semantic::Projection},
    {"projectionmatrix", Semantic::Projection},
    {"viewprojection", Semantic::ViewProjection},
    {"viewprojectionmatrix", Semantic::ViewProjection},
    {"modelview", Semantic::ModelView},
    {"modelviewmatrix", Semantic::ModelView},
    {"modelviewprojection", Semantic::ModelViewProjection},
    {"modelviewprojectionmatrix", Semantic::ModelViewProjection},
    {"mvp", Semantic::ModelViewProjection},
    {"normalmatrix", Semantic::Normal},
    {"viewnormalmatrix", Semantic::ViewNormal},
    {"cameraposition", Semantic::CameraPosition},
});

bool Fits(Semantic semantic, DataType type) {
    if (semantic == Semantic::CameraPosition)
        return type == DataType::Float3;
    const bool forNormals = semantic == Semantic::Normal || semantic == Semantic::ViewNormal;
    return type == DataType::Mat4 || (forNormals && type == DataType::Mat3);
}

} // namespace

Semantic FindSemantic(std::string_view name, DataType type) {
    std::string key = ToLower(name);
    std::erase(key, '_');
    if (key.starts_with('u'))
        key.erase(0, 1);
    const auto found = std::ranges::find(SuppliedNames, key, &SuppliedName::Name);
    return found != SuppliedNames.end() && Fits(found->Meaning, type) ? found->Meaning : Semantic::None;
}

} // namespace Facet::Glsl
