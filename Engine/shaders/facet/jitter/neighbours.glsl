// The vertex program behind Max's convolutions: a 3x3 grid of places, `width` pixels apart. The digits of a name are
// its column and its row.

uniform float width;

varying vec2 texcoord00, texcoord10, texcoord20;
varying vec2 texcoord01, texcoord11, texcoord21;
varying vec2 texcoord02, texcoord12, texcoord22;

void main() {
    vec3 steps = vec3(-width, 0.0, width);
    vec2 middle = (gl_TextureMatrix[0] * gl_MultiTexCoord0).xy;
    texcoord00 = middle + steps.xx;
    texcoord10 = middle + steps.yx;
    texcoord20 = middle + steps.zx;
    texcoord01 = middle + steps.xy;
    texcoord11 = middle;
    texcoord21 = middle + steps.zy;
    texcoord02 = middle + steps.xz;
    texcoord12 = middle + steps.yz;
    texcoord22 = middle + steps.zz;
    gl_Position = ftransform();
}
