// A texture and two shifted copies of it, blended, in the Book of Shaders' dialect. To move a picture one way, look it
// up the other way.

#ifdef GL_ES
precision mediump float;
#endif

uniform sampler2D u_tex0;
uniform vec2 u_tex0Resolution;
uniform vec2 u_resolution;
uniform float u_time;

uniform float u_shift = 0.07;
uniform float u_prism = 0.55; // At 0 the copies are ghosts; at 1 each keeps one primary colour.

void main() {
    // Covers the window without stretching, with a margin for the copies to move in.
    vec2 stretch = u_resolution / u_tex0Resolution;
    vec2 share = stretch / max(stretch.x, stretch.y) * (1.0 - 2.0 * u_shift);
    vec2 point = (gl_FragCoord.xy / u_resolution - 0.5) * share + 0.5;
    vec2 shift = u_shift * vec2(cos(0.5 * u_time), 0.4 * sin(0.5 * u_time));

    vec3 first = texture2D(u_tex0, point - shift).rgb;
    vec3 middle = texture2D(u_tex0, point).rgb;
    vec3 last = texture2D(u_tex0, point + shift).rgb;

    // In each channel the three weights add up to one, so the picture keeps its brightness.
    vec3 even = vec3(1.0 / 3.0);
    vec3 color = first * mix(even, vec3(1.0, 0.0, 0.0), u_prism) +
                 middle * mix(even, vec3(0.0, 1.0, 0.0), u_prism) +
                 last * mix(even, vec3(0.0, 0.0, 1.0), u_prism);
    gl_FragColor = vec4(color, 1.0);
}
