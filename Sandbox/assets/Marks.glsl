// Lines with round ends and a width in pixels: each instance is a rectangle round one, on the screen.

#type vertex
#version 330 core

in vec2 a_Corner;
in vec3 a_From;
in vec3 a_To;
in vec3 a_Tint;
in float a_Width;

uniform mat4 u_View;
uniform mat4 u_Projection;
uniform vec2 u_Viewport;
uniform float u_Width;

out vec2 v_Place;      // In pixels from the middle, along and across.
flat out vec2 v_Reach; // Half the length and half the width.
flat out vec3 v_Tint;

// Drawn a little towards the eye, so that its own faces do not hide it.
vec4 Project(vec3 position, float radius) {
    float pixel = 2.0 / (u_Projection[1][1] * u_Viewport.y);
    return u_Projection * vec4(vec3(u_View * vec4(position, 1.0)) * max(1.0 - 4.0 * radius * pixel, 0.9), 1.0);
}

vec4 CutAtNearPlane(vec4 end, vec4 other) {
    float here = end.z + end.w, there = other.z + other.w;
    return here < 0.0 && there > 0.0 ? mix(end, other, here / (here - there)) : end;
}

void main() {
    float radius = 0.5 * a_Width * u_Width;
    vec4 from = Project(a_From, radius + 1.0), to = Project(a_To, radius + 1.0);
    from = CutAtNearPlane(from, to);
    to = CutAtNearPlane(to, from);

    vec2 span = (to.xy / to.w - from.xy / from.w) * 0.5 * u_Viewport;
    vec2 along = length(span) > 0.001 ? normalize(span) : vec2(1.0, 0.0);
    vec2 margin = a_Corner * (radius + 1.0);
    vec4 end = a_Corner.x < 0.0 ? from : to;
    vec2 offset = (along * margin.x + vec2(-along.y, along.x) * margin.y) * 2.0 / u_Viewport;

    v_Reach = vec2(0.5 * length(span), radius);
    v_Place = vec2(a_Corner.x * v_Reach.x, 0.0) + margin;
    v_Tint = a_Tint;
    gl_Position = end.w > 0.0 ? vec4(end.xyz / end.w + vec3(offset, 0.0), 1.0) : vec4(0.0, 0.0, -2.0, 1.0);
}

#type fragment
#version 330 core

in vec2 v_Place;
flat in vec2 v_Reach;
flat in vec3 v_Tint;

uniform float u_Opacity;

out vec4 o_Color;

void main() {
    float fromLine = length(vec2(max(abs(v_Place.x) - v_Reach.x, 0.0), v_Place.y));
    o_Color = vec4(v_Tint, u_Opacity * clamp(v_Reach.y + 0.5 - fromLine, 0.0, 1.0));
}
