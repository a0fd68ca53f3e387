#ifdef GL_ES
precision mediump float;
#endif
uniform sampler2D u_doubleBuffer0; // 64x64
uniform sampler2D u_tex0; // picture.png
uniform vec2 u_resolution;
varying vec2 v_texcoord;
void main() {
#ifdef DOUBLE_BUFFER_0
    gl_FragColor = texture2D(u_tex0, gl_FragCoord.xy / u_resolution);
#else
    gl_FragColor = texture2D(u_doubleBuffer0, v_texcoord);
#endif
}
