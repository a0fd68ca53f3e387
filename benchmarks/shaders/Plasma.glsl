#ifdef GL_ES
precision mediump float;
#endif
uniform float u_time;
uniform vec2 u_resolution;

void main() {
    vec2 p = 8.0 * gl_FragCoord.xy / u_resolution.y;
    float waves = sin(p.x + u_time) + sin(p.y - 0.7 * u_time) + sin(length(p - 4.0) * 2.0);
    gl_FragColor = vec4(0.5 + 0.5 * cos(waves + vec3(0.0, 2.0, 4.0)), 1.0);
}
