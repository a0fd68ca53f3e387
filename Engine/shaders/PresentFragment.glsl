#version 450
// Opaque, because some compositors show the desktop through a window's alpha. Handed to OpenGL as it is.
layout(binding = 0) uniform sampler2D u_Screen;
layout(location = 0) out vec4 o_Color;

void main() {
    o_Color = vec4(texelFetch(u_Screen, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
}
