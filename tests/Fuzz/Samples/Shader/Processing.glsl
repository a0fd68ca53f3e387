#define PROCESSING_TEXTURE_SHADER
uniform sampler2D texture;
uniform vec2 texOffset;
varying vec4 vertColor, vertTexCoord;
void main() { gl_FragColor = vertColor * texture2D(texture, vertTexCoord.st + 2.0 * texOffset); }
