// A mesh's own colours, under lights that follow the camera.

#type vertex
#version 330 core

in vec3 a_Position;
in vec3 a_Normal;
in vec2 a_TexCoord;
in vec4 a_Color;

uniform mat4 u_ModelView;
uniform mat4 u_Projection;
uniform mat3 u_ViewNormalMatrix;

out vec3 v_Position;
out vec3 v_Normal;
out vec2 v_TexCoord;
out vec4 v_Color;

void main() {
    v_Position = vec3(u_ModelView * vec4(a_Position, 1.0));
    v_Normal = normalize(u_ViewNormalMatrix * a_Normal);
    v_TexCoord = a_TexCoord;
    v_Color = a_Color;
    gl_Position = u_Projection * vec4(v_Position, 1.0);
    gl_PointSize = 3.0;
}

#type fragment
#version 330 core

in vec3 v_Position;
in vec3 v_Normal;
in vec2 v_TexCoord;
in vec4 v_Color;

uniform sampler2D u_Picture;
uniform vec4 u_Color;
uniform vec3 u_Glow;
uniform bool u_Lit;
uniform float u_Cutoff;
uniform bool u_Blends;

out vec4 o_Color;

vec3 Light(vec3 albedo) {
    vec3 view = normalize(-v_Position);
    // Whichever side is seen is lit, so a face that is wound the wrong way still shows its shape.
    vec3 normal = normalize(v_Normal);
    normal = faceforward(normal, -view, normal);
    vec3 key = normalize(vec3(-0.45, 0.65, 0.6));
    vec3 light = vec3(0.66, 0.62, 0.56) * max(dot(normal, key), 0.0) +
                 vec3(0.10, 0.13, 0.20) * max(dot(normal, normalize(vec3(0.8, -0.1, 0.3))), 0.0) +
                 mix(vec3(0.03), vec3(0.10, 0.11, 0.13), normal.y * 0.5 + 0.5) + 0.06 * dot(normal, view);
    return albedo * light + 0.05 * pow(max(dot(normal, normalize(key + view)), 0.0), 40.0);
}

vec3 ToSrgb(vec3 color) {
    return mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}

void main() {
    vec4 color = u_Color * v_Color * texture(u_Picture, v_TexCoord);
    if (color.a < u_Cutoff)
        discard;
    o_Color = vec4(ToSrgb(clamp((u_Lit ? Light(color.rgb) : color.rgb) + u_Glow, 0.0, 1.0)), u_Blends ? color.a : 1.0);
}
