#include <Facet/Renderer/Camera.h>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace Facet {
namespace {

glm::vec2 AtLeastOnePixel(glm::vec2 viewportSize) {
    return glm::max(viewportSize, 1.0f);
}

glm::vec3 NormalizeOr(glm::vec3 vector, glm::vec3 fallback) {
    const float length = glm::length(vector);
    return length > 0.0f ? vector / length : fallback;
}

CameraMatrices ToMatrices(const CameraMatrices& camera, float /*aspect*/) {
    return camera;
}

CameraMatrices ToMatrices(const PerspectiveCamera& camera, float aspect) {
    const glm::vec3 forward = NormalizeOr(camera.Target - camera.Position, {0.0f, 0.0f, -1.0f});
    glm::vec3 up = NormalizeOr(camera.Up, {0.0f, 1.0f, 0.0f});
    // Looking straight down, -Z is at the top of the picture, as it is for a camera that tilts there from +Z.
    if (glm::length(glm::cross(forward, up)) < 1e-6f)
        up = glm::abs(forward.y) > 0.5f ? glm::vec3(0.0f, 0.0f, forward.y) : glm::vec3(0.0f, 1.0f, 0.0f);
    return {glm::translate(glm::lookAtRH(glm::vec3(0.0f), forward, up), -camera.Position),
            glm::perspectiveRH_NO(glm::radians(camera.FovDegrees), aspect, camera.Near, camera.Far)};
}

CameraMatrices ToMatrices(const OrthographicCamera& camera, float aspect) {
    const glm::vec2 half = 0.5f * camera.Height * glm::vec2(aspect, 1.0f);
    const glm::mat4 turn = glm::rotate(glm::mat4(1.0f), glm::radians(-camera.RotationDegrees), {0.0f, 0.0f, 1.0f});
    return {glm::translate(turn, glm::vec3(-camera.Position, 0.0f)),
            glm::orthoRH_NO(-half.x, half.x, -half.y, half.y, camera.Near, camera.Far)};
}

// In doubles, because a perspective depth keeps few of a float's digits.
glm::dmat4 GetViewProjection(const Camera& camera, glm::vec2 viewportSize) {
    const CameraMatrices matrices = GetMatrices(camera, viewportSize);
    return glm::dmat4(matrices.Projection) * glm::dmat4(matrices.View);
}

glm::dvec3 Unproject(const glm::dmat4& clipToWorld, glm::vec2 pixel, glm::vec2 viewportSize, float depth) {
    const glm::dvec3 unit(pixel / AtLeastOnePixel(viewportSize), depth);
    const glm::dvec4 point = clipToWorld * glm::dvec4(unit * 2.0 - 1.0, 1.0);
    return glm::dvec3(point) / point.w;
}

} // namespace

CameraMatrices GetMatrices(const Camera& camera, glm::vec2 viewportSize) {
    const glm::vec2 size = AtLeastOnePixel(viewportSize);
    return std::visit([&](const auto& kind) { return ToMatrices(kind, size.x / size.y); }, camera);
}

Ray ScreenToRay(const Camera& camera, glm::vec2 pixel, glm::vec2 viewportSize) {
    const glm::dmat4 clipToWorld = glm::inverse(GetViewProjection(camera, viewportSize));
    const glm::dvec3 origin = Unproject(clipToWorld, pixel, viewportSize, 0.0f);
    // Not the far plane, which a game's own projection may put at infinity.
    const glm::dvec3 further = Unproject(clipToWorld, pixel, viewportSize, 0.5f);
    return {origin, glm::normalize(further - origin)};
}

glm::vec3 ScreenToWorld(const Camera& camera, glm::vec2 pixel, glm::vec2 viewportSize, float depth) {
    return Unproject(glm::inverse(GetViewProjection(camera, viewportSize)), pixel, viewportSize, depth);
}

glm::vec3 WorldToScreen(const Camera& camera, glm::vec3 point, glm::vec2 viewportSize) {
    const glm::dvec4 clip = GetViewProjection(camera, viewportSize) * glm::dvec4(point, 1.0);
    const glm::dvec3 unit = glm::dvec3(clip) / clip.w * 0.5 + 0.5;
    return unit * glm::dvec3(AtLeastOnePixel(viewportSize), 1.0);
}

} // namespace Facet
