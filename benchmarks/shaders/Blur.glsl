uniform sampler2D picture;
uniform vec2 u_resolution;

void main() {
    vec4 sum = vec4(0.0);
    for (int i = -2; i <= 2; ++i)
        sum += (3.0 - abs(float(i))) * texture2D(picture, gl_TexCoord[0].st + vec2(4 * i, 0) / u_resolution);
    gl_FragColor = sum / 9.0;
}
