// The demos' studio: a warm key light, a cool one from behind, and a sky.

uniform vec3 u_CameraPosition; // Supplied by Facet.

vec3 Light(vec3 direction, vec3 albedo, vec3 normal, vec3 view, float shininess) {
    float highlight = pow(max(dot(normal, normalize(direction + view)), 0.0), shininess) * shininess / 90.0;
    return (albedo + highlight) * max(dot(normal, direction), 0.0);
}

// In linear light.
vec3 Shade(vec3 albedo, vec3 position, vec3 normal, float shininess) {
    vec3 view = normalize(u_CameraPosition - position);
    vec3 sky = mix(vec3(0.05, 0.04, 0.07), vec3(0.16, 0.2, 0.32), normal.y * 0.5 + 0.5);
    float grazing = pow(clamp(1.0 - dot(normal, view), 0.0, 1.0), 4.0);
    return sky * (albedo + grazing) +
           vec3(1.5, 1.35, 1.15) * Light(normalize(vec3(-0.5, 0.65, 0.6)), albedo, normal, view, shininess) +
           vec3(0.25, 0.4, 0.8) * Light(normalize(vec3(0.9, 0.1, -0.1)), albedo, normal, view, shininess);
}

// Rolls off the highlights and encodes for the screen: Facet writes a shader's output as it is.
vec4 ToScreen(vec3 color) {
    return vec4(pow(1.0 - exp(-1.4 * color), vec3(1.0 / 2.2)), 1.0);
}

// Saturated colours that repeat when t grows by one.
vec3 Spectrum(float t) {
    vec3 color = 0.52 + 0.48 * cos(6.2831853 * (t + vec3(0.0, 0.36, 0.6)));
    return color * color;
}
