#version 120
uniform float u_time;
uniform vec2 u_resolution;
uniform vec3 inks[3] = vec3[](vec3(0.9, 0.3, 0.2), vec3(0.2, 0.7, 0.5), vec3(0.2, 0.4, 0.9));

void main() {
    vec2 p = (2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y;
    vec3 color = vec3(0.1);
    for (int i = 0; i < 3; ++i) {
        float distance = abs(length(p - 0.3 * vec2(i - 1, 0)) - 0.5 - 0.1 * sin(u_time + i)) - 0.05;
        color = mix(inks[i], color, smoothstep(-0.004, 0.004, distance));
    }
    gl_FragColor = vec4(color, 1.0);
}
