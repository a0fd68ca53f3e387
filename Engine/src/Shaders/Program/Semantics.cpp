#include "Shaders/Program/Program.h"

#include <Facet/Core/LetterCase.h>

#include <map>
#include <set>

namespace Facet::Glsl {
namespace {

using enum Semantic;

/// The types with which a name asks for a value.
enum class Shape : std::uint8_t { Mat4, Mat3OrMat4, Scalar, Vec3, Vector, VectorArray };

struct SuppliedName {
    std::string_view Name;
    Shape Takes;
    SuppliedValue Value;
};

/// In lower case, without underscores or prefix.
constexpr auto LooseNames = std::to_array<SuppliedName>({
    {"model", Shape::Mat4, Model},
    {"modelmatrix", Shape::Mat4, Model},
    {"transform", Shape::Mat4, Model},
    {"view", Shape::Mat4, View},
    {"viewmatrix", Shape::Mat4, View},
    {"projection", Shape::Mat4, Projection},
    {"projectionmatrix", Shape::Mat4, Projection},
    {"viewprojection", Shape::Mat4, ViewProjection},
    {"viewprojectionmatrix", Shape::Mat4, ViewProjection},
    {"modelview", Shape::Mat4, ModelView},
    {"modelviewmatrix", Shape::Mat4, ModelView},
    {"modelviewprojection", Shape::Mat4, ModelViewProjection},
    {"modelviewprojectionmatrix", Shape::Mat4, ModelViewProjection},
    {"mvp", Shape::Mat4, ModelViewProjection},
    {"normalmatrix", Shape::Mat3OrMat4, Normal},
    {"viewnormalmatrix", Shape::Mat3OrMat4, ViewNormal},
    {"inverseviewmatrix", Shape::Mat4, {View, 0, MatrixForm::Inverse}},
    {"inverseprojectionmatrix", Shape::Mat4, {Projection, 0, MatrixForm::Inverse}},
    {"previousviewprojection", Shape::Mat4, PreviousViewProjection},
    {"cameraposition", Shape::Vec3, CameraPosition},
    {"cameranearclip", Shape::Scalar, NearClip},
    {"camerafarclip", Shape::Scalar, FarClip},
    {"time", Shape::Scalar, Time},
    {"resolution", Shape::Vector, Resolution},
    {"mouse", Shape::Vector, Mouse},
});

/// These count only as their hosts spell them, since a `delta` or a `u_Frame` is often a shader's own.
constexpr auto ExactNames = std::to_array<SuppliedName>({
    {"u_delta", Shape::Scalar, TimeDelta},
    {"u_frame", Shape::Scalar, Frame},
    {"u_date", Shape::Vector, Date},
    {"u_pixelDensity", Shape::Scalar, PixelDensity},
    {"u_view2d", Shape::Mat3OrMat4, Identity},
    {"u_camera", Shape::Vec3, CameraPosition},
    {"iResolution", Shape::Vector, Resolution},
    {"iTime", Shape::Scalar, Time},
    {"iGlobalTime", Shape::Scalar, Time},
    {"iTimeDelta", Shape::Scalar, TimeDelta},
    {"iFrame", Shape::Scalar, Frame},
    {"iFrameRate", Shape::Scalar, FrameRate},
    {"iMouse", Shape::Vector, MouseDrag},
    {"iDate", Shape::Vector, Date},
    {"iSampleRate", Shape::Scalar, SampleRate},
    {"iChannelResolution", Shape::VectorArray, TextureSize},
});

bool Fits(Shape shape, const UniformInfo& uniform) {
    const DataTypeInfo& type = Describe(uniform.Type);
    if ((uniform.ArraySize != 0) != (shape == Shape::VectorArray) || type.Kind == ScalarKind::Bool)
        return false;
    switch (shape) {
    case Shape::Mat4: return uniform.Type == DataType::Mat4;
    case Shape::Mat3OrMat4: return uniform.Type == DataType::Mat4 || uniform.Type == DataType::Mat3;
    case Shape::Scalar: return type.Columns == 1 && type.Rows == 1;
    case Shape::Vec3: return uniform.Type == DataType::Float3;
    default: return type.Columns == 1 && type.Rows > 1;
    }
}

SuppliedValue Find(std::span<const SuppliedName> table, std::string_view name, const UniformInfo& uniform) {
    const auto found = std::ranges::find(table, name, &SuppliedName::Name);
    return found != table.end() && Fits(found->Takes, uniform) ? found->Value : None;
}

/// `u_tex0Resolution` is the size of `u_tex0`.
void BindToNamesake(UniformInfo& uniform, std::span<const TextureInfo> textures) {
    constexpr std::string_view Suffix = "Resolution";
    if (!uniform.Name.ends_with(Suffix) || !Fits(Shape::Vector, uniform))
        return;
    std::string sampler = uniform.Name.substr(0, uniform.Name.size() - Suffix.size());
    if (std::ranges::find(textures, sampler, &TextureInfo::Name) == textures.end())
        return;
    uniform.Supplied = TextureSize;
    uniform.SuppliedSampler = std::move(sampler);
}

void Bind(UniformInfo& uniform, const UniformBinding& binding) {
    const bool fits = (!binding.Value.IsMatrix() || Describe(uniform.Type).Columns > 1) &&
                      (uniform.ArraySize == 0 || !binding.Value.DependsOnModel());
    uniform.Supplied = fits ? binding.Value : None;
    uniform.SuppliedSampler = binding.Sampler;
}

} // namespace

SuppliedValue FindSemantic(std::string_view name, const UniformInfo& uniform) {
    if (const SuppliedValue exact = Find(ExactNames, name, uniform); exact != None)
        return exact;
    std::string key = ToLowerCase(name);
    std::erase(key, '_');
    if (key.starts_with('u'))
        key.erase(0, 1);
    return Find(LooseNames, key, uniform);
}

void BindSuppliedValues(Program& program) {
    std::map<std::string_view, const UniformBinding*> bindings;
    std::set<std::string_view> rectangles;
    for (const StageInterface& stage : program.Stages) {
        for (const UniformBinding& binding : stage.Source->Uniforms)
            bindings.try_emplace(binding.Name, &binding);
        rectangles.insert(stage.Source->RectangleSamplers.begin(), stage.Source->RectangleSamplers.end());
    }
    for (TextureInfo& texture : program.Layout.Textures)
        texture.Rectangle = rectangles.contains(texture.Name);
    for (UniformInfo& uniform : program.Layout.Uniforms) {
        if (const auto bound = bindings.find(uniform.Name); bound != bindings.end())
            Bind(uniform, *bound->second);
        else
            BindToNamesake(uniform, program.Layout.Textures);
    }
}

} // namespace Facet::Glsl
