// Draws each particle as an instance of a four-vertex strip, straight from the buffer that holds its state.

#type vertex
in vec3 a_AxisX;
in vec3 a_AxisY;
in vec3 a_Centre;
in uint a_LastTick;
in vec4 a_Tint;

uniform mat4 u_Placement;
uniform mat4 u_ViewProjection;
uniform mat4 u_Projection;
uniform vec2 u_Resolution;
uniform vec2 u_HalfSize;
uniform bool u_FacesCamera;

out vec2 v_Corner;
flat out vec4 v_Tint;

void main() {
    v_Corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    v_Tint = vec4(a_Tint.rgb, 1.0) * clamp(a_Tint.a, 0.0, 1.0);
    vec2 corner = v_Corner * u_HalfSize;
    vec3 axisX = mat3(u_Placement) * a_AxisX;
    vec3 axisY = mat3(u_Placement) * a_AxisY;
    vec3 point = (u_Placement * vec4(a_Centre, 1.0)).xyz;
#ifndef TEXTURED
    // A dot under two pixels wide would flicker as it passed between them, so it fades and does not shrink further.
    vec2 radii = u_HalfSize * vec2(length(axisX), length(axisY)) * 0.5 * u_Resolution.y * length(u_Projection[1].xy);
    vec2 shares = clamp(abs(radii / (u_ViewProjection * vec4(point, 1.0)).w), 1e-6, 1.0);
    corner /= shares;
    v_Tint *= shares.x * shares.y;
#endif
    vec2 inView = vec2(0.0);
    if (u_FacesCamera) {
        // Of the particle's rotation, this keeps the part about Z. Turning an emitter about Y changes nothing.
        vec2 up = dot(a_AxisY.xy, a_AxisY.xy) > 1e-20 ? normalize(a_AxisY.xy) : vec2(0.0, 1.0);
        inView = corner.x * length(axisX) * vec2(up.y, -up.x) + corner.y * length(axisY) * up;
    } else {
        point += corner.x * axisX + corner.y * axisY;
    }
    gl_Position = u_ViewProjection * vec4(point, 1.0) + mat2x4(u_Projection) * inView;
    if (a_LastTick == 0u || v_Tint.a == 0.0)
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}

#type fragment
in vec2 v_Corner;
flat in vec4 v_Tint;
out vec4 o_Color;

#ifdef TEXTURED
uniform sampler2D u_Texture;
uniform bool u_IsPremultiplied;
#endif

void main() {
#ifdef TEXTURED
    vec4 texel = texture(u_Texture, 0.5 * v_Corner + 0.5);
    o_Color = v_Tint * vec4(texel.rgb * (u_IsPremultiplied ? 1.0 : texel.a), texel.a);
#else
    o_Color = v_Tint * smoothstep(0.0, 0.8, 1.0 - dot(v_Corner, v_Corner));
#endif
}
