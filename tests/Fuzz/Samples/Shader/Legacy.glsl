#version 120
#type vertex
varying vec3 normal;
void main() {
    gl_Position = ftransform();
    normal = gl_NormalMatrix * gl_Normal;
    gl_TexCoord[1] = gl_TextureMatrix[1] * gl_MultiTexCoord0;
    gl_FrontColor = gl_LightSource[1].diffuse;
}
#type fragment
varying vec3 normal;
uniform sampler2DRect texture;
float round(float x) { float sum; return sum + x; }
void main() { gl_FragData[1] = gl_Color * texture2DRect(texture, gl_TexCoord[1].st) * round(normal.x * gl_Fog.end); }
