#include "Renderer/SuppliedLighting.h"

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace Facet {
namespace {

using enum Semantic;

glm::vec3 NormalizeOrZero(glm::vec3 vector) {
    const float length = glm::length(vector);
    return length > 0.0f ? vector / length : vector;
}

const ClassicMaterial& GetMaterial(const ClassicLighting& lighting, bool back) {
    return back && lighting.Back ? *lighting.Back : lighting.Front;
}

glm::vec4 Multiply(Color light, Color material) {
    return {glm::vec3(glm::vec4(light) * glm::vec4(material)), material.A};
}

glm::vec4 ComputeOfLight(Semantic meaning, const ClassicLight& light, const ClassicLighting& lighting,
                         const glm::mat4& view) {
    const glm::vec4 position = light.Position ? view * *light.Position : glm::vec4(0, 0, 1, 0);
    const glm::vec3 axis = light.SpotDirection ? glm::mat3(view) * *light.SpotDirection : glm::vec3(0, 0, -1);
    const glm::vec4 travel(position.w == 0.0f ? -glm::vec3(position) : axis, 0.0f);
    const auto cosCutoff = [&] { return std::cos(glm::radians(light.SpotCutoffDegrees)); };
    const ClassicMaterial& material = GetMaterial(lighting, meaning >= BackProductAmbient);
    switch (meaning) {
    case LightAmbient: return light.Ambient;
    case LightDiffuse: return light.Diffuse;
    case LightSpecular: return light.Specular;
    case LightPosition: return position;
    case LightWorldPosition: return light.Position ? *light.Position : glm::inverse(view) * position;
    case LightHalfVector: return {NormalizeOrZero(NormalizeOrZero(position) + glm::vec3(0, 0, 1)), 1.0f};
    case LightSpotDirection: return {axis, 0.0f};
    case LightDirection: return {NormalizeOrZero(travel), 0.0f};
    case LightWorldDirection: return {NormalizeOrZero(glm::inverse(view) * travel), 0.0f};
    case LightSpotExponent: return glm::vec4(light.SpotExponent);
    case LightSpotCutoff: return glm::vec4(light.SpotCutoffDegrees);
    case LightSpotCosCutoff: return glm::vec4(cosCutoff());
    case LightSpot: return {cosCutoff(), light.SpotExponent, 0.0f, 0.0f};
    case LightConstantAttenuation: return glm::vec4(light.Attenuation.x);
    case LightLinearAttenuation: return glm::vec4(light.Attenuation.y);
    case LightQuadraticAttenuation: return glm::vec4(light.Attenuation.z);
    case LightAttenuation: return {light.Attenuation, 0.0f};
    case LightRange: return glm::vec4(light.Range);
    case FrontProductAmbient:
    case BackProductAmbient: return Multiply(light.Ambient, material.Ambient);
    case FrontProductDiffuse:
    case BackProductDiffuse: return Multiply(light.Diffuse, material.Diffuse);
    default: return Multiply(light.Specular, material.Specular);
    }
}

std::size_t CountLights(const ClassicLighting& lighting) {
    std::size_t count = lighting.Lights.size();
    while (count > 0 && !lighting.Lights[count - 1])
        --count;
    return count;
}

} // namespace

const ClassicLight& GetLight(const ClassicLighting& lighting, unsigned index) {
    static const ClassicLight Off{.Diffuse = Color::Black, .Specular = Color::Black};
    return index < lighting.Lights.size() && lighting.Lights[index] ? *lighting.Lights[index] : Off;
}

glm::vec4 ComputeOfLighting(SuppliedValue supplied, const ClassicLighting& lighting, const glm::mat4& view) {
    const ClassicMaterial& material = GetMaterial(lighting, supplied.Index != 0);
    const ClassicFog& fog = lighting.Fog;
    switch (supplied.Meaning) {
    case MaterialEmission: return material.Emission;
    case MaterialAmbient: return material.Ambient;
    case MaterialDiffuse: return material.Diffuse;
    case MaterialSpecular: return material.Specular;
    case MaterialShininess: return glm::vec4(material.Shininess);
    case SceneColor:
        return {glm::vec3(glm::vec4(material.Emission) + Multiply(lighting.Ambient, material.Ambient)),
                material.Diffuse.A};
    case LightCount: return glm::vec4(static_cast<float>(CountLights(lighting)));
    case SceneAmbient: return lighting.Ambient;
    case ObjectColor: return lighting.ObjectColor;
    case FogColor: return fog.Color;
    case FogDensity: return glm::vec4(fog.Density);
    case FogStart: return glm::vec4(fog.Start);
    case FogEnd: return glm::vec4(fog.End);
    case FogScale: return glm::vec4(fog.End == fog.Start ? 1.0f : 1.0f / (fog.End - fog.Start));
    default: return ComputeOfLight(supplied.Meaning, GetLight(lighting, supplied.Index), lighting, view);
    }
}

} // namespace Facet
