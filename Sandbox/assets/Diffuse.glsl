// Diffuse light for each pixel, in GLSL 1.20. The vertex stage hands on the place and the normal, in eye space, and
// the fragment stage applies Lambert's law: a surface is as bright as the cosine of its angle to the light.
#version 120

varying vec3 point;
varying vec3 normal;

#type vertex

void main() {
    point = vec3(gl_ModelViewMatrix * gl_Vertex);
    normal = gl_NormalMatrix * gl_Normal; // Not the model-view matrix, which would bend normals where it stretches.
    gl_Position = ftransform();
}

#type fragment

uniform float u_time;
uniform vec3 u_lampColor = vec3(1.0, 0.55, 0.25);
uniform float u_fill = 0.12; // How much of OpenGL's first light to add.

// Interpolation shortens a normal, so it is made whole again for each pixel.
float Lambert(vec3 toLight) { return max(dot(normalize(normal), normalize(toLight)), 0.0); }

void main() {
    // A lamp circles the model. The other light is at infinity, so its position is a direction.
    vec3 lamp = vec3(gl_ModelViewMatrix * vec4(1.2 * cos(u_time), 1.1, 1.2 * sin(u_time), 1.0));
    vec3 light = 1.3 * u_lampColor * Lambert(lamp - point) +
                 u_fill * vec3(0.4, 0.7, 1.5) * gl_LightSource[0].diffuse.rgb * Lambert(gl_LightSource[0].position.xyz);

    // Light adds up in linear units, and a screen wants them encoded.
    gl_FragColor = vec4(pow(light * gl_FrontMaterial.diffuse.rgb, vec3(1.0 / 2.2)), 1.0);
}
