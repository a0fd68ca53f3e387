#version 130
uniform float u_time;
uniform vec2 u_resolution;
uniform int steps = 6;

float Field(vec3 p, out float stripe) {
    stripe = 0.75 + 0.25 * min(p.y, 1.0);
    return length(vec2(length(p.xy) - 1.0, p.z)) - 0.3 - 0.01 * u_time;
}

void main() {
    vec3 ray = normalize(vec3((2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y, 1.5));
    float travelled = 0.0, stripe = 0.0;
    for (int i = 0; i < steps; ++i)
        travelled += Field(vec3(0, 0, -2.5) + travelled * ray, stripe);
    gl_FragColor = vec4(vec3(2.0, 1.6, 1.2) * stripe / (1.0 + travelled), 1.0);
}
