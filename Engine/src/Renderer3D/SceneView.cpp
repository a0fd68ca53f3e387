#include "Renderer3D/SceneView.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_access.hpp>
#include <glm/matrix.hpp>

namespace Facet {

SceneView::SceneView(const CameraMatrices& camera, glm::ivec2 size) : Size(size), Matrices(camera) {
    glm::mat4& view = Matrices.View;
    glm::mat4& projection = Matrices.Projection;
    IsOrthographic = projection[2][3] == 0.0f;
    if ((IsOrthographic ? projection[2][2] : projection[2][3]) > 0.0f) {
        const glm::mat4 flip = glm::scale(glm::mat4(1.0f), {1.0f, 1.0f, -1.0f});
        view = flip * view;
        projection *= flip;
    }

    ViewToWorld = glm::inverse(view);
    ClipToView = glm::inverse(projection);
    Planes = Frustum(projection * view);
    DepthPlane = -glm::row(view, 2);
    const glm::vec4 nearest = ClipToView * glm::vec4(0.0f, 0.0f, -1.0f, 1.0f);
    Near = -nearest.z / nearest.w;
    Scale = glm::length(glm::vec3(ViewToWorld[2]));
    IsMirrored = (glm::determinant(glm::mat3(view)) < 0.0f) != (glm::determinant(glm::mat2(projection)) < 0.0f);
}

glm::mat3 SceneView::GetClipToDirection() const {
    // Parallel rays would all see one colour, so an orthographic camera sees the sky as an ordinary lens does.
    const glm::mat4& projection = Matrices.Projection;
    glm::mat3 viewToClip(projection);
    if (IsOrthographic) {
        constexpr float Focal = 2.4f;
        viewToClip *= Focal / glm::length(glm::vec2(projection[1]));
        viewToClip[2] = glm::vec3(0.0f);
    }
    viewToClip = glm::row(viewToClip, 2, {0.0f, 0.0f, IsOrthographic ? -1.0f : projection[2][3]});
    return glm::mat3(ViewToWorld) * glm::inverse(viewToClip);
}

} // namespace Facet
