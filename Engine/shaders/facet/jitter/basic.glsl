// The vertex program behind Max's basic one, with the names that RenderMan gives to a point on a surface.

varying vec4 Pdev; // On the screen, from 0 to 1.
varying vec4 Cs;
varying vec4 T;
varying vec2 TC, texcoord;

void main() {
    gl_Position = ftransform();
    Pdev = vec4(gl_Position.xy / gl_Position.w * 0.5 + 0.5, 0.0, 1.0);
    Cs = gl_Color;
    T = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    TC = texcoord = T.xy;
}
