#include "Renderer/SuppliedValues.h"

#include "Core/Saturate.h"
#include "Platform/System/LocalDate.h"
#include "Renderer/SuppliedLighting.h"

#include <Facet/Renderer/ValueTypes.h>

#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace Facet {
namespace {

using enum Semantic;

/// The inverse transpose, by cofactors. A transform that flattens has no inverse, yet its cofactors still point the
/// right way, so they are then left unscaled.
glm::mat3 NormalMatrix(const glm::mat3& m) {
    const glm::mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    const float determinant = glm::dot(m[0], cofactors[0]);
    return std::isnormal(determinant) ? cofactors * (1.0f / determinant) : cofactors;
}

const ClassicLighting& GetLighting(const PassValues& pass) {
    static const ClassicLighting Defaults;
    return pass.Lighting ? *pass.Lighting : Defaults;
}

/// A corner of clip space in view space. One at infinity is brought in, so that shaders can still compute with it.
glm::dvec3 Unproject(const PassValues& pass, glm::dvec3 corner) {
    constexpr double SmallestW = 1e-9;
    const glm::dvec4 point = glm::inverse(glm::dmat4(pass.Projection)) * glm::dvec4(corner, 1.0);
    return glm::dvec3(point) / std::max(point.w, SmallestW);
}

double FindClipDistance(const PassValues& pass, int plane) {
    return pass.ClipRange ? (*pass.ClipRange)[plane] : -Unproject(pass, {0, 0, 2 * plane - 1}).z;
}

bool HasPerspective(const PassValues& pass) {
    return pass.Projection[2][3] != 0.0f;
}

glm::dvec3 FindFarCorner(const PassValues& pass) {
    const glm::dvec3 nearCorner = Unproject(pass, {1, 1, -1});
    const double distance = FindClipDistance(pass, 1);
    return {glm::dvec2(nearCorner) * (HasPerspective(pass) ? distance / -nearCorner.z : 1.0), -distance};
}

glm::vec4 GetDate(const PassValues& pass) {
    if (!pass.Inputs.Date)
        pass.Inputs.Date = GetLocalDate();
    return *pass.Inputs.Date;
}

/// Hands the result to `store`, as a mat4 or a mat3.
void ComputeMatrix(SuppliedValue supplied, const PassValues& pass, const glm::mat4& model, auto store) {
    switch (supplied.Meaning) {
    case Model: return store(model);
    case ModelView: return store(pass.View * model);
    case ModelViewProjection: return store(pass.ViewProjection * model);
    case Normal: return store(NormalMatrix(model));
    case ViewNormal: return store(NormalMatrix(glm::mat3(pass.View) * glm::mat3(model)));
    case PreviousModelViewProjection: return store(pass.PreviousViewProjection * model);
    case View: return store(pass.View);
    case Projection: return store(pass.Projection);
    case ViewProjection: return store(pass.ViewProjection);
    case PreviousViewProjection: return store(pass.PreviousViewProjection);
    case LightViewProjection: return store(GetLight(GetLighting(pass), supplied.Index).ViewProjection);
    default: return store(glm::identity<glm::mat4>());
    }
}

/// In doubles, which hold any frame's number.
glm::dvec4 ComputeVector(SuppliedValue supplied, const PassValues& pass, const glm::mat4& model) {
    using Vector = glm::dvec4;
    const FrameInputs& inputs = pass.Inputs;
    const Rect& viewport = pass.Viewport;
    switch (supplied.Meaning) {
    case NormalScale: return Vector(1.0f / glm::length(NormalMatrix(pass.View * model)[2]));
    case CameraPosition: return glm::inverse(pass.View)[3];
    case CameraDirection: return -glm::normalize(glm::inverse(pass.View)[2]);
    case NearClip: return Vector(FindClipDistance(pass, 0));
    case FarClip: return Vector(FindClipDistance(pass, 1));
    case FarCorner: return {FindFarCorner(pass), 1.0};
    case IsPerspective: return Vector(HasPerspective(pass) ? 1.0 : 0.0);
    case Viewport: return {viewport.X, viewport.Y, viewport.Width, viewport.Height};
    case Resolution: return {viewport.Width, viewport.Height, 1, 1};
    case InverseResolution: return 1.0 / Vector(viewport.Width, viewport.Height, 1, 1);
    case Time: return Vector(std::fmod(inputs.Seconds, FrameInputs::TimePeriod));
    case HourlyTime: return Vector(std::fmod(inputs.Seconds, 3600.0));
    case TimeDelta: return Vector(inputs.Delta);
    case Frame: return Vector(static_cast<double>(inputs.Frame % (std::uint64_t{1} << 31)));
    case FrameRate: return Vector(inputs.Delta > 0.0f ? 1.0 / inputs.Delta : 60.0);
    case Date: return GetDate(pass);
    case CalendarDate: return GetDate(pass) + glm::vec4(0, 1, 0, 0);
    case Mouse: return {inputs.Mouse, inputs.MouseHeld ? 1 : 0, 0};
    case MouseDrag: return inputs.MouseDrag;
    case PixelDensity: return Vector(inputs.PixelDensity);
    case SampleRate: return Vector(44100.0);
    default: return ComputeOfLighting(supplied, GetLighting(pass), pass.View);
    }
}

void StoreMatrix(glm::mat4 matrix, MatrixForm form, DataType type, void* value) {
    if (form == MatrixForm::Inverse || form == MatrixForm::InverseTranspose)
        matrix = glm::inverse(matrix);
    if (form == MatrixForm::Transpose || form == MatrixForm::InverseTranspose)
        matrix = glm::transpose(matrix);
    const DataTypeInfo& shape = Describe(type);
    for (int column = 0; column < shape.Columns; ++column)
        std::memcpy(static_cast<std::byte*>(value) + column * shape.GetColumnSize(), &matrix[column],
                    shape.GetColumnSize());
}

glm::mat4 MakeDiagonal(glm::vec4 diagonal) {
    glm::mat4 matrix(0.0f);
    for (int axis = 0; axis < 4; ++axis)
        matrix[axis][axis] = diagonal[axis];
    return matrix;
}

std::uint32_t ToWord(double number, ScalarKind kind) {
    switch (kind) {
    case ScalarKind::Int: return static_cast<std::uint32_t>(Saturate<std::int32_t>(number));
    case ScalarKind::UInt: return Saturate<std::uint32_t>(number);
    case ScalarKind::Bool: return number != 0.0 ? 1 : 0;
    case ScalarKind::Float: break;
    }
    return std::bit_cast<std::uint32_t>(static_cast<float>(number));
}

/// A matrix takes the vector on its diagonal, and so scales by it.
void StoreVector(const glm::dvec4& vector, MatrixForm form, DataType type, void* value) {
    const DataTypeInfo& shape = Describe(type);
    if (shape.Columns > 1)
        return StoreMatrix(MakeDiagonal(glm::vec4(vector)), form, type, value);
    glm::uvec4 words(0);
    for (int row = 0; row < shape.Rows; ++row)
        words[row] = ToWord(vector[row], shape.Kind);
    std::memcpy(value, &words, shape.GetColumnSize());
}

} // namespace

void PassValues::SetCamera(const Camera& camera, const std::optional<Camera>& previous) {
    const glm::vec2 size(Viewport.Width, Viewport.Height);
    const CameraMatrices matrices = GetMatrices(camera, size);
    View = matrices.View;
    Projection = matrices.Projection;
    PreviousViewProjection = ViewProjection = Projection * View;
    HasCamera = true;
    if (const auto* const perspective = std::get_if<PerspectiveCamera>(&camera))
        ClipRange = {perspective->Near, perspective->Far};
    if (previous) {
        const CameraMatrices before = GetMatrices(*previous, size);
        PreviousViewProjection = before.Projection * before.View;
    }
}

bool NeedsCamera(SuppliedValue supplied) {
    return supplied.Meaning == ModelView || supplied.Meaning == ViewNormal ||
           supplied.IsAmong(View, PreviousViewProjection) || supplied.IsAmong(CameraPosition, FarCorner);
}

void ComputeSupplied(SuppliedValue supplied, DataType type, const PassValues& pass, const glm::mat4& model,
                     void* value) {
    if (!supplied.IsMatrix())
        return StoreVector(ComputeVector(supplied, pass, model), supplied.Form, type, value);
    ComputeMatrix(supplied, pass, model, [&]<class Matrix>(const Matrix& matrix) {
        // This may run for every draw, so the usual case is one copy.
        if (supplied.Form == MatrixForm::Plain && type == DataTypeOf<Matrix>::Value)
            std::memcpy(value, &matrix, sizeof matrix);
        else
            StoreMatrix(matrix, supplied.Form, type, value);
    });
}

void ComputeOfTexture(SuppliedValue supplied, DataType type, glm::vec3 size, bool isRectangle, void* value) {
    glm::dvec4 sides(size, 1.0);
    if (supplied.Meaning == TextureMatrix)
        sides = isRectangle ? glm::dvec4(size.x, size.y, 1.0, 1.0) : glm::dvec4(1.0);
    StoreVector(supplied.Meaning == InverseTextureSize ? 1.0 / sides : sides, supplied.Form, type, value);
}

} // namespace Facet
