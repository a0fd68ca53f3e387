void main() {
    vec3 normal = normalize(vec3(sin(40.0 * gl_TexCoord[0].st), 2.0));
    gl_LightSourceParameters light = gl_LightSource[0];
    float diffuse = max(dot(normal, normalize(light.position.xyz)), 0.0);
    // Mesa leaves halfVector at zero until a light is moved.
    vec3 halfway = normalize(light.position.xyz + vec3(0, 0, 1));
    float gloss = pow(max(dot(normal, halfway), 0.0), 30.0 + gl_FrontMaterial.shininess);
    vec4 color = gl_FrontLightModelProduct.sceneColor + diffuse * gl_FrontLightProduct[0].diffuse * gl_Color;
    gl_FragColor = mix(color + 0.3 * gloss * light.specular, gl_Fog.color, 0.2 * gl_Fog.density);
}
