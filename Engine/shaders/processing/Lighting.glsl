// The lighting of Processing's own vertex stage, which a fragment stage gets when it comes alone.

vec4 facet_Light(float side) {
    vec3 point = vec3(gl_ModelViewMatrix * gl_Vertex);
    vec3 normal = side * normalize(gl_NormalMatrix * gl_Normal);
    vec3 sum = gl_FrontMaterial.emission.rgb;
    for (int i = 0; i < gl_MaxLights; ++i) {
        gl_LightSourceParameters light = gl_LightSource[i];
        vec3 offset = light.position.xyz - light.position.w * point;
        vec3 toLight = normalize(offset);
        float d = length(offset);
        float falloff = light.position.w == 0.0
            ? 1.0 : 1.0 / (light.constantAttenuation + d * (light.linearAttenuation + d * light.quadraticAttenuation));
        float alongAxis = -dot(toLight, normalize(light.spotDirection));
        float spot = light.spotCosCutoff <= 0.0
            ? 1.0 : alongAxis > light.spotCosCutoff ? pow(alongAxis, light.spotExponent) : 0.0;
        vec3 halfway = toLight - point / max(length(point), 1e-9);
        float facing = max(dot(halfway, normal) / max(length(halfway), 1e-9), 1e-9);

        vec3 diffuse = light.diffuse.rgb * gl_Color.rgb * max(dot(toLight, normal), 0.0);
        vec3 specular = light.specular.rgb * gl_FrontMaterial.specular.rgb * pow(facing, gl_FrontMaterial.shininess);
        sum += falloff * (light.ambient.rgb * gl_FrontMaterial.ambient.rgb + spot * (diffuse + specular));
    }
    return vec4(sum, gl_Color.a);
}
