#extension GL_ARB_texture_rectangle : enable
uniform sampler2DRect picture;

float Brightness(sampler2DRect source, vec2 pixel) {
    return dot(texture2DRect(source, pixel).rgb, vec3(0.3, 0.6, 0.1));
}

void main() {
    vec2 pixel = gl_TexCoord[0].st * 256.0;
    vec2 slope = vec2(Brightness(picture, pixel + vec2(1, 0)) - Brightness(picture, pixel - vec2(1, 0)),
                      Brightness(picture, pixel + vec2(0, 1)) - Brightness(picture, pixel - vec2(0, 1)));
    gl_FragColor = vec4(vec3(0.1 + length(slope)), 1.0);
}
