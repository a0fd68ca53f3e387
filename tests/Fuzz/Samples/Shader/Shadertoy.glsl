#iChannel0 "self"
#iChannel0::WrapMode "Repeat"
#iUniform float gain = 1.0 in { 0.0, 2.0 }
vec4 Fetch(sampler2D from, vec2 at) { return texture(from, at); }
void mainImage(out vec4 color, in vec2 pixel) {
    color = gain * Fetch(iChannel0, pixel / iResolution.xy) + texture(iChannel1, vec3(iMouse.xy, sin(iTime)));
}
