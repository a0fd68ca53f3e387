#version 100
precision highp float;
uniform float u_time;
uniform vec2 u_resolution;

float Random(vec2 cell) { return fract(cell.x * 0.375 + cell.y * cell.x * 0.140625 + cell.y * 0.6875); }

float Noise(vec2 p) {
    vec2 cell = floor(p);
    vec2 t = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(Random(cell), Random(cell + vec2(1, 0)), t.x),
               mix(Random(cell + vec2(0, 1)), Random(cell + vec2(1, 1)), t.x), t.y);
}

void main() {
    vec2 p = 5.0 * gl_FragCoord.xy / u_resolution.y + u_time;
    float cover = 0.0;
    for (float scale = 1.0; scale < 10.0; scale *= 2.0)
        cover += 0.5 * Noise(p * scale) / scale;
    gl_FragColor = vec4(mix(vec3(0.2, 0.4, 0.8), vec3(1.0), cover), 1.0);
}
