// The vertex program behind Max's pass-through ones: the place in each of two inputs, and their sizes.

varying vec2 texcoord0, texcoord1;
varying vec2 texdim0, texdim1;

void main() {
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_TexCoord[1] = gl_TextureMatrix[1] * gl_MultiTexCoord0;
    texcoord0 = gl_TexCoord[0].xy;
    texcoord1 = gl_TexCoord[1].xy;
    texdim0 = (gl_TextureMatrix[0] * vec4(1.0, 1.0, 0.0, 0.0)).xy;
    texdim1 = (gl_TextureMatrix[1] * vec4(1.0, 1.0, 0.0, 0.0)).xy;
    gl_FrontColor = gl_Color;
    gl_Position = ftransform();
}
